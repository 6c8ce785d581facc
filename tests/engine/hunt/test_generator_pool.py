from contextlib import closing

import psutil

from gridjudge import problems
from gridjudge.engine.hunt.generator_pool import GeneratorPool


def test_generators_make_the_same_tests_and_survive_the_loss_of_a_process():
    problem, before = problems.load("snake"), set(psutil.Process().children())
    with closing(GeneratorPool(problem)) as generators:
        assert generators.draw(3, 9) == problem.draw(3, 9)
        [process] = set(psutil.Process().children()) - before
        process.kill()
        assert generators.draw(3, 0, large=True) == problem.draw(3, 0, large=True)
        assert generators.draw(3, 10) == problem.draw(3, 10)
    assert set(psutil.Process().children()) <= before
