from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context


def in_a_new_process(function, *arguments):
    """Spawned, so that it inherits nothing that this process has loaded."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()
