"""Puts the hooks into a program's syntax tree.

    dist = make()       dist = make(); hooks.bind(name, dist)
    dist[r][c] = 1      hooks.write(hooks.write(dist, name)[r])[c] = 1
    queue.append(p)     hooks.write(queue, name).append(p)
    grid[r][c]          hooks.read(hooks.read(grid, name)[r])[c]

Everything is evaluated once and in the same order, and no hook stands between the program and a
call of its own, so recursion is no deeper than it was.
"""

from __future__ import annotations

import ast
from typing import Any

from .variables import Name

# The name of the hooks, among the built-in names.
HOOKS = "__gridstep__"
MUTATING_METHODS = frozenset(
    "add append appendleft clear difference_update discard extend extendleft fill insert "
    "intersection_update pop popitem popleft remove reverse rotate setdefault sort subtract "
    "symmetric_difference_update update".split()
)
_METHOD_OF_OPERATOR: dict[type[ast.operator], str] = {
    ast.Add: "extend",
    ast.BitOr: "update",
    ast.Sub: "difference_update",
    ast.BitXor: "symmetric_difference_update",
}
_NEVER_RUN = ("annotation", "returns", "pattern", "type_params")


def rewritten(tree: ast.AST, has_names: bool = True) -> Any:
    """Without names, its containers are followed only where another module has named them."""
    _Rewriter(has_names).visit(tree)
    return ast.fix_missing_locations(tree)


def _hook(hook: str, at: ast.AST, *arguments: Any) -> ast.expr:
    function = ast.Attribute(ast.Name(HOOKS, ast.Load()), hook, ast.Load())
    values = [it if isinstance(it, ast.expr) else ast.Constant(it) for it in arguments]
    return ast.copy_location(ast.Call(function, values, []), at)


def _index(node: ast.Subscript) -> ast.AST:
    # Python 3.8 wraps it.
    index: Any = node.slice
    found: ast.AST = index.value if type(index).__name__ == "Index" else index
    return found


def _may_wrap(index: ast.AST) -> bool:
    """Whether the index could be negative without its author's knowing."""
    if isinstance(index, ast.Tuple):
        is_meant = any(isinstance(part, ast.UnaryOp) for part in index.elts)
        return not is_meant and any(map(_may_wrap, index.elts))
    return not isinstance(index, (ast.Constant, ast.UnaryOp, ast.Slice))


class _Rewriter(ast.NodeTransformer):
    def __init__(self, has_names: bool) -> None:
        self._has_names = has_names
        # Each function that we are in, with the scopes of its global and nonlocal names.
        self._scopes: list[tuple[str, dict[str, str]]] = [("", {})]

    def generic_visit(self, node: ast.AST) -> ast.AST:
        kept = {field: getattr(node, field) for field in _NEVER_RUN if hasattr(node, field)}
        for field in kept:
            setattr(node, field, None)
        super().generic_visit(node)
        for field, value in kept.items():
            setattr(node, field, value)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST:
        self._scopes.append((node.name, {}))
        self.generic_visit(node)
        self._scopes.pop()
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        return self.visit_FunctionDef(node)

    def visit_Global(self, node: ast.Global) -> ast.AST:
        self._scopes[-1][1].update(dict.fromkeys(node.names, ""))
        return node

    def visit_Nonlocal(self, node: ast.Nonlocal) -> ast.AST:
        self._scopes[-1][1].update(dict.fromkeys(node.names, self._scopes[-2:][0][0]))
        return node

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> list[ast.AST]:
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        is_scalar = node.value is None or isinstance(node.value, ast.Constant)
        bindings = [] if is_scalar else [it for target in targets for it in self._bindings(target)]
        return [
            self.generic_visit(node),
            *(ast.copy_location(ast.Expr(it), node) for it in bindings),
        ]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.AST]:
        return self.visit_Assign(node)

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.AST]:
        name, target = self._name(node.target), node.target
        self.generic_visit(node)
        if name is None or isinstance(target, ast.Subscript):
            return [node]
        if isinstance(target, ast.Name):
            value: ast.expr = ast.Name(target.id, ast.Load())
        elif isinstance(target.value, ast.Name):
            value = _hook("attribute", node, ast.Name(target.value.id, ast.Load()), target.attr)
        else:
            return [node]
        node.value = _hook("operand", node.value, node.value)
        after = _hook("augmented", node, name, value, _METHOD_OF_OPERATOR.get(type(node.op), ""))
        return [node, ast.copy_location(ast.Expr(after), node)]

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        name = self._name(node.target)
        self.generic_visit(node)
        if name is not None:
            node.value = _hook("bind", node.value, name, node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if not isinstance(node.ctx, ast.Load):
            return self._written_through(node)
        name, may_wrap = self._name(node.value), _may_wrap(_index(node))
        self.generic_visit(node)
        if may_wrap:
            node.value = _hook("read", node.value, node.value, name)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.ctx, ast.Load) and node.attr in MUTATING_METHODS:
            node.value = self._written(node.value, False)
            return node
        return self.generic_visit(node)

    def _written_through(self, node: ast.Subscript) -> ast.Subscript:
        may_wrap = _may_wrap(_index(node))
        node.value, node.slice = self._written(node.value, may_wrap), self.visit(node.slice)
        return node

    def _written(self, node: ast.expr, may_wrap: bool) -> ast.expr:
        name = self._name(node)
        inner = self._written_through(node) if isinstance(node, ast.Subscript) else self.visit(node)
        return _hook("write", node, inner, name, may_wrap)

    def _name(self, node: ast.AST) -> Name | None:
        """Of a variable, an attribute, or an item with a name such as `state["seen"]`."""
        if not self._has_names:
            return None
        if isinstance(node, ast.Name):
            scope, outer = self._scopes[-1]
            return outer.get(node.id, scope), node.id
        if isinstance(node, ast.Attribute):
            return "self", node.attr
        key = _index(node) if isinstance(node, ast.Subscript) else None
        if isinstance(key, ast.Constant) and isinstance(key.value, str):
            return ("self", key.value) if key.value.isidentifier() else None
        return None

    def _bindings(self, target: ast.expr) -> list[ast.expr]:
        if isinstance(target, (ast.Tuple, ast.List)):
            return [binding for part in target.elts for binding in self._bindings(part)]
        if isinstance(target, ast.Starred):
            return self._bindings(target.value)
        name = self._name(target)
        if name and isinstance(target, ast.Name):
            return [_hook("bind", target, name, ast.Name(target.id, ast.Load()))]
        if name and isinstance(target, ast.Attribute) and isinstance(target.value, ast.Name):
            value = _hook("attribute", target, ast.Name(target.value.id, ast.Load()), target.attr)
            return [_hook("bind", target, name, value)]
        return []
