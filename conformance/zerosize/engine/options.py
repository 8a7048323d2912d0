"""Makes a plan of what a user asked for and the project's settings. Every front goes through here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from zerosize.backend import Backend, parse_backends, without_folder
from zerosize.engine.plan import Plan, parse_shard
from zerosize.errors import UsageError
from zerosize.extensions import require_a_framework, using
from zerosize.results.reading import Results
from zerosize.settings import Settings
from zerosize.tiers import USUAL_TIER


@dataclass(frozen=True)
class RunOptions:
    """What is left empty comes from the settings."""

    selectors: Sequence[str] = ()
    backends: Sequence[str] = ()
    tier: str | None = None
    cases: Sequence[Path] = ()
    ops_files: Sequence[Path] = ()
    binds: Sequence[str] = ()
    baselines: Sequence[Path] = ()
    no_baseline: bool = False
    fail_on: str | None = None
    failed: Path | None = None
    shard: str | None = None
    timeout: float | None = None
    modules: Sequence[str] | None = None  # None unless it is a sweep


@contextmanager
def planned(options: RunOptions, settings: Settings) -> Iterator[Plan]:
    """The plan, with the user's ops and kernels active. With `failed`, so are those of the earlier run."""
    earlier = Results([options.failed]) if options.failed else None
    header = earlier.files[0].header if earlier else {}
    if earlier and ("sweep" in header) != (options.modules is not None):
        command = "sweep" if "sweep" in header else "run"
        raise UsageError(f"--failed: {options.failed} is of a {command}, so give it to `zerosize {command} --failed`")
    ops_files = options.ops_files or list(map(Path, header.get("ops_files", ())))
    with using(settings, ops_files, options.binds or header.get("bind", ())):
        yield _plan_of_failures(options, settings, earlier) if earlier else make_plan(options, settings)


def make_plan(options: RunOptions, settings: Settings, backends: tuple[Backend, ...] | None = None) -> Plan:
    """`backends` takes the place of those that the options name."""
    backends = parse_backends(options.backends, settings) if backends is None else backends
    require_a_framework(options.binds, backends)
    return Plan(
        backends=backends,
        selectors=tuple(options.selectors),
        tier=options.tier or settings.tier or USUAL_TIER,
        shard=parse_shard(options.shard),
        baselines=tuple(options.baselines),
        use_baselines=not options.no_baseline,
        timeout=options.timeout,
        case_paths=tuple(options.cases or settings.cases),
        fail_on=options.fail_on or settings.fail_on or "any",
        baselines_in_settings=settings.baselines,
        reference_may_idle=not options.backends,
        modules=None if options.modules is None else tuple(dict.fromkeys(options.modules)),
    )


def _plan_of_failures(options: RunOptions, settings: Settings, earlier: Results) -> Plan:
    """The earlier run's backends, cases and baselines, unless the options name others."""
    failed: dict[str, set[str]] = {column: set() for column in earlier.columns}
    for result in earlier:
        if "gate" in result and not result.get("tolerated"):
            failed[result["backend"]].add(result["id"])
    failed = {column: ids for column, ids in failed.items() if ids}
    if not failed and (gaps := earlier.gaps()):
        raise UsageError(f"--failed: {gaps[0]}, and nothing had failed by then")
    columns = {earlier.columns[column]["label"]: column for column in failed}
    backends = parse_backends(options.backends or list(columns), settings) if failed else ()

    ids: dict[str, frozenset[str]] = {}
    for backend in backends:
        same_name = [
            c for c in failed if without_folder(earlier.columns[c].get("name", c)) == without_folder(backend.name)
        ]
        own = [columns[backend.label]] if backend.label in columns else same_name or list(failed)
        ids[backend.label] = frozenset(name for column in own for name in failed[column])
        if given := earlier.columns[own[0]].get("baseline_given"):
            backends = tuple(replace(each, baseline=Path(given)) if each is backend else each for each in backends)
    header = earlier.files[0].header
    had_none = header.get("no_baseline", False) and not options.baselines
    rest = replace(
        options,
        failed=None,
        modules=options.modules or header.get("sweep", {}).get("modules"),
        cases=options.cases or [Path(path) for path in header.get("cases", [])],
        no_baseline=options.no_baseline or had_none,
        fail_on=options.fail_on or header.get("fail_on"),
    )
    return replace(make_plan(rest, replace(settings, cases=()), backends), failed=ids)
