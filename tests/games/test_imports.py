"""import-linter judges folders. This judges modules, and counts the imports made only for types."""

from graphlib import TopologicalSorter

import grimp


def test_no_game_has_a_circle_of_modules():
    graph = grimp.build_graph("dicehall", cache_dir=None)
    modules = graph.find_descendants("dicehall.games")
    assert "dicehall.games.saga.rules.state" in modules
    imports = {module: graph.find_modules_directly_imported_by(module) & modules for module in modules}
    TopologicalSorter(imports).prepare()  # A `CycleError` names the circle.
