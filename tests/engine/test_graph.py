from app.engine.graph import best_trips, routes_from

WAYS = {"a": "bc", "b": "ad", "c": "ae", "d": "b", "e": "cd", "f": ""}


def test_routes_come_nearest_first_and_go_round_what_is_barred():
    routes = routes_from("a", lambda route: WAYS[route[-1]], barred="b")
    assert ["".join(route) for route in routes.values()] == ["a", "ac", "ace", "aced"]


def test_the_best_trip_may_be_the_longer_one():
    def step(cost, space):
        return cost + (5 if space == "b" else 1)

    assert best_trips("a", 0, WAYS, step) == {"a": 0, "c": 1, "e": 2, "d": 3, "b": 5}


def test_a_step_that_is_not_allowed_ends_a_trip():
    trips = best_trips("a", 0, WAYS, lambda cost, space: None if cost == 1 else cost + 1)
    assert trips == {"a": 0, "b": 1, "c": 1}
