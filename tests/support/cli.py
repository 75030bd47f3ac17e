"""Running `questroom` on one database, in this process."""

from click.testing import CliRunner

from app.cli.main import questroom


def run(url, *arguments, answer=None):
    environment = {"QUESTROOM_DATABASE_URL": url}
    return CliRunner().invoke(questroom, list(map(str, arguments)), env=environment, input=answer)


def succeeds(url, *arguments, **options):
    result = run(url, *arguments, **options)
    assert result.exit_code == 0, result.output
    return result.output


def refusal(url, *arguments, **options):
    result = run(url, *arguments, **options)
    assert (result.exit_code, type(result.exception)) == (1, SystemExit), result.output
    return result.output
