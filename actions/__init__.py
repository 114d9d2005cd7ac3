"""The demo assistant's custom actions. The action server imports every module here."""
