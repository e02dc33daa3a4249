"""Choose what to say of an object so that no other fits.

Each algorithm is given the scene, the target and a preference order, which also breaks its ties.
The object's type is always said, since a description needs a noun.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from gfd.generators.referring.scenes import TYPE, Property, Relation, Scene


@dataclass
class Node:
    """What is said of one object. Its relations lead to what is said of the landmarks."""

    object: str
    properties: list[Property]
    relations: list[tuple[Relation, "Node"]] = field(default_factory=list)

    def fits(self, scene: Scene) -> set[str]:
        fitting = set(scene.objects).intersection(*map(scene.having, self.properties))
        for said, landmark in self.relations:
            others = landmark.fits(scene)
            fitting &= {
                s for s, name, o in scene.relations if name == said.relation and o in others
            }
        return fitting

    def facts(self) -> set[Property | Relation]:
        inner = {fact for said, node in self.relations for fact in (said, *node.facts())}
        return {*self.properties, *inner}


Algorithm = Callable[[Scene, str, Sequence[str]], Node | None]


def full_brevity(scene: Scene, target: str, order: Sequence[str]) -> Node | None:
    """The smallest set of properties (Dale, 1989)."""
    typed, others = _start(scene, target), _properties(scene, target, order)
    if not _is_unique(Node(target, others), scene):
        return None
    sets = (chosen for size in range(len(others) + 1) for chosen in combinations(others, size))
    nodes = (Node(target, list(dict.fromkeys([*typed.properties, *chosen]))) for chosen in sets)
    return next(node for node in nodes if _is_unique(node, scene))


def greedy(scene: Scene, target: str, order: Sequence[str]) -> Node | None:
    """Each time, the property that removes the most distractors (Dale, 1989)."""
    node, others = _start(scene, target), _properties(scene, target, order)
    while len(left := node.fits(scene)) > 1:
        best = min(others, key=lambda p: len(left & scene.having(p)), default=None)
        if best is None or left <= scene.having(best):
            return None
        node.properties.append(best)
    return node


def incremental(scene: Scene, target: str, order: Sequence[str]) -> Node | None:
    """In order, each property that removes any distractor (Dale and Reiter, 1995)."""
    node = Node(target, [])
    for candidate in _properties(scene, target, order):
        if candidate.attribute == TYPE or node.fits(scene) - scene.having(candidate):
            node.properties.append(candidate)
    return node if _is_unique(node, scene) else None


def relational(scene: Scene, target: str, order: Sequence[str]) -> Node | None:
    """Dale and Haddock (1991): greedily add facts to a constraint network, landmarks first.

    It ends because no fact is used twice, and no landmark leads back to an object on the stack.
    """
    root = _start(scene, target)
    stack: list[tuple[Node, Relation | None]] = [(root, None)]
    used: set[Property | Relation] = set()
    while stack:
        node, left = stack[-1][0], _candidates(stack, scene)
        on_stack = {above.object for above, _ in stack}
        links = [
            r for r in scene.relations if r.subject == node.object and r.object not in on_stack
        ]
        links.sort(key=lambda link: _rank(link.relation, order))
        facts: list[Property | Relation] = [
            *_properties(scene, node.object, order),
            *(r for r in links if r not in used),
        ]
        best = min(facts, key=lambda fact: len(left & _true_of(fact, scene)), default=None)
        if best is None or left <= _true_of(best, scene):
            stack.pop()
        elif isinstance(best, Property):
            node.properties.append(best)
        else:
            used.add(best)
            node.relations.append((best, landmark := _start(scene, best.object)))
            stack.append((landmark, best))
    return root if _is_unique(root, scene) else None


def _candidates(stack: Sequence[tuple[Node, Relation | None]], scene: Scene) -> set[str]:
    """The objects that the top of the stack can be, given the whole network."""
    left = set[str]()
    for node, link in stack:
        reached = {
            o for s, name, o in scene.relations if link and name == link.relation and s in left
        }
        left = node.fits(scene) & reached if link else node.fits(scene)
    return left


def _true_of(fact: Property | Relation, scene: Scene) -> set[str]:
    """A relation is weighed with its very landmark, as in Viethen and Dale's study (2006)."""
    if isinstance(fact, Property):
        return scene.having(fact)
    return {r.subject for r in scene.relations if r[1:] == fact[1:]}


def _start(scene: Scene, target: str) -> Node:
    return Node(target, [p for p in scene.objects[target] if p.attribute == TYPE])


def _properties(scene: Scene, target: str, order: Sequence[str]) -> list[Property]:
    """What an object is not is said only where what it is does not suffice."""
    own = sorted(scene.objects[target], key=lambda p: _rank(p.attribute, order))
    positive = [p for p in own if p.value is not False]
    return positive if _is_unique(Node(target, positive), scene) else own


def _rank(name: str, order: Iterable[str]) -> float:
    unlisted = -1 if name == TYPE else float("inf")
    return next((rank for rank, listed in enumerate(order) if listed == name), unlisted)


def _is_unique(node: Node, scene: Scene) -> bool:
    return node.fits(scene) == {node.object}


ALGORITHMS: dict[str, Algorithm] = {
    "full-brevity": full_brevity,
    "greedy": greedy,
    "incremental": incremental,
    "relational": relational,
}
