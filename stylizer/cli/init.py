"""`stylizer init`: add personas to an existing Rasa project."""

import os
from pathlib import Path

import click

_PATH = click.Path(path_type=Path)
_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


@click.command()
@click.argument(
    "folder", metavar="[DIR]", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--dry-run", is_flag=True, help="Show the changes and write nothing.")
@click.option("--action-server", is_flag=True, help="Style in the custom action action_stylize.")
@click.option("--web", is_flag=True, help="Add the channel of the web chat widget too.")
@click.option("-d", "--domain", type=_PATH, help="The domain's file or folder, if it is not a usual one.")
@click.option("-c", "--config", type=_PATH, help="In place of config.yml.")
@click.option("--endpoints", type=_PATH, help="In place of endpoints.yml.")
@click.option("--credentials", type=_PATH, help="In place of credentials.yml.")
def init(folder: Path, dry_run: bool, action_server: bool, web: bool, **paths: Path | None) -> None:
    """Add personas to the Rasa 3 project in DIR. It is safe to run twice."""
    from stylizer.rasa.project import wiring
    from stylizer.rasa.project.files import write_all
    from stylizer.rasa.project.layout import find_domain, find_file, other_domain_files

    location, domain_files = find_domain(folder, paths["domain"])
    config, endpoints = (find_file(folder, name, paths[name]) for name in ("config", "endpoints"))
    wiring.wire_config(config)
    wiring.wire_endpoints(endpoints, action_server)
    domain_files += other_domain_files(folder, config, domain_files)
    domain = wiring.wire_domain(location, domain_files, action_server)
    files = [config, domain, wiring.wire_data(folder, config), endpoints]
    if action_server:
        files.append(wiring.wire_actions(folder))
    if web:
        files.append(find_file(folder, "credentials", paths["credentials"]))
        wiring.wire_credentials(files[-1])

    changed = [file for file in files if file.changed]
    if not changed:
        click.echo("This project is already set up. Nothing was changed.")
        return
    if not dry_run:
        write_all(changed)
    for file in changed:
        for line in file.diff(os.path.relpath(file.path, folder)):
            click.secho(line, fg=_COLOURS.get(line[0]))
        click.echo()
    if not str(language := config.content.get("language") or "en").startswith("en"):
        click.echo(f"Note: this bot's language is {language!r}, and only English replies are styled.")
    if dry_run:
        click.echo("This was a dry run. Nothing was changed.")
        return
    steps = ["restart the action server"] * action_server
    if config.changed or domain.changed:
        steps.insert(0, f"run `rasa train{_flags(folder, domain=location, config=config.path)}`")
    steps.append(f'start the bot{_flags(folder, endpoints=endpoints.path)} and type "talk like a politician"')
    click.echo(f"Changed {len(changed)} file{'s' * (len(changed) > 1)}. Next, {', then '.join(steps)}.")


def _flags(folder: Path, **paths: Path) -> str:
    """The options that Rasa needs for files which it would not find by itself."""
    unusual = {name: path for name, path in paths.items() if path != folder / f"{name}.yml"}
    return "".join(f" --{name} {os.path.relpath(path, folder)}" for name, path in unusual.items())
