"""The installed files, the packages, and an outside project that uses the library."""

import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TWENTYFOUR_BUILD", ROOT / "build"))
CONSUMER = Path(__file__).with_name("consumer")
ANSWER = "8/(3-8/3)"
FILES = [
    "bin/twentyfour",
    "include/twentyfour/solve.hpp",
    "share/man/man1/twentyfour.1",
    "share/bash-completion/completions/twentyfour",
    "share/doc/twentyfour/copyright",
]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def build_consumer(folder, *settings):
    run("cmake", "-S", CONSUMER, "-B", folder, "-G", "Ninja", *settings)
    run("cmake", "--build", folder, "--parallel", os.cpu_count())
    return run(folder / "consumer").stdout.strip()


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    run("cmake", "--install", BUILD, "--prefix", folder / "first", "--component", "Unspecified")
    # An installation must not depend on where it was put.
    return (folder / "first").rename(folder / "moved")


def test_the_installed_program_runs(prefix):
    assert [name for name in FILES if not (prefix / name).is_file()] == []
    assert run(prefix / "bin/twentyfour", "solve", 3, 3, 8, 8).stdout.startswith(ANSWER)


def test_the_installed_headers_need_no_others(prefix):
    headers = sorted((prefix / "include/twentyfour").rglob("*.hpp"))
    assert len(headers) == len(list((ROOT / "include").rglob("*.hpp")))
    source = "".join(f'#include "{header}"\n' for header in headers)
    compiler = [os.environ.get("CXX", "c++"), "-std=c++20", "-fsyntax-only", "-x", "c++"]
    run(*compiler, "-I", prefix / "include", "-", input=source)


def test_the_man_page_renders_without_warnings(prefix):
    page = run("groff", "-man", "-Tascii", "-P-cbou", "-ww", prefix / "share/man/man1/twentyfour.1")
    assert page.stderr == ""
    for text in ["twentyfour solve NUMBERS...", "--shard I/N", "EXIT STATUS"]:
        assert text in page.stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        (["ge"], ["generate"]),
        (["solve", "--ru"], ["--rules"]),
        (["solve", "--rules", "c"], ["ccc", "classic", "countdown"]),
        (["--json", "solve", "--goal", "=", "at"], ["at-most"]),
        (["solve", "--input", "sh"], ["share"]),
        (["audit", "bi"], ["bin"]),
        (["audit", "--ag"], ["--against"]),
    ],
)
def test_bash_completes(prefix, typed, offered):
    script = """source share/bash-completion/completions/twentyfour
        COMP_WORDS=(twentyfour "$@") COMP_CWORD=$#; _twentyfour; echo "${COMPREPLY[@]}" """
    assert run("bash", "-c", script, "bash", *typed, cwd=prefix).stdout.split() == offered


def test_zsh_offers_the_flags_of_the_command(prefix):
    script = """_arguments() { print -l -- "$@" }; words=(twentyfour generate --) CURRENT=3
        source share/zsh/site-functions/_twentyfour"""
    offered = run("zsh", "-fc", script, cwd=prefix).stdout
    assert "--split=[Only the hands of one split]:SPLIT:(train validation test)" in offered


def test_find_package(prefix, tmp_path):
    assert build_consumer(tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}") == ANSWER


def test_fetch_content_needs_no_other_package(tmp_path):
    repository = tmp_path / "repository"
    for folder in ["cmake", "include", "src"]:
        shutil.copytree(ROOT / folder, repository / folder)
    shutil.copy(ROOT / "CMakeLists.txt", repository)
    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "init", "--initial-branch=main")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message=Snapshot")
    absent = ["-DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON"]
    url = f"-DREPOSITORY={repository.as_uri()}"
    assert build_consumer(tmp_path / "build", url, *absent) == ANSWER


def test_the_tarball_has_everything(tmp_path):
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", "TGZ", "-B", tmp_path)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        assert set(FILES) <= {name.partition("/")[2] for name in archive.getnames()}


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="not a Debian system")
def test_the_debian_package_unpacks_and_runs(tmp_path):
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", "DEB", "-B", tmp_path)
    package = next(tmp_path.glob("*.deb"))
    assert "libcsv" in run("dpkg-deb", "--field", package, "Depends").stdout
    run("dpkg-deb", "--extract", package, tmp_path / "root")
    assert os.listdir(tmp_path / "root") == ["usr"]
    usr = tmp_path / "root/usr"
    for name in [*FILES, "share/zsh/vendor-completions/_twentyfour"]:
        assert (usr / name).is_file()
    assert run(usr / "bin/twentyfour", "solve", 3, 3, 8, 8).stdout.startswith(ANSWER)
