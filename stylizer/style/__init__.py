"""From a plain reply to a styled one."""
