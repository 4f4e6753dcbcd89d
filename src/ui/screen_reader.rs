//! Adds to each frame's accessibility tree what egui leaves out.

use std::collections::HashMap;

use eframe::egui::accesskit::{Node, NodeId, Role};
use eframe::egui::{Context, FullOutput, Id, Plugin, ViewportCommand};

#[derive(Default)]
pub struct ScreenReader {
    title: String,
}

impl Plugin for ScreenReader {
    fn debug_name(&self) -> &'static str {
        "ScreenReader"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            if let ViewportCommand::Title(title) = command {
                self.title.clone_from(title);
            }
        }
        let Some(update) = &mut output.platform_output.accesskit_update else { return };
        let tree = Tree::of(&update.nodes);
        update.focus = tree.focus_within_dialog(update.focus);
        let openers: HashMap<NodeId, Option<String>> = (update.nodes.iter())
            .filter(|(_, node)| is_nameless_list(node))
            .map(|&(id, _)| (id, tree.opener_of(id).map(str::to_owned)))
            .collect();

        let mut added = Vec::new();
        for (id, node) in &mut update.nodes {
            match (node.role(), openers.get(id)) {
                (_, Some(Some(opener))) => node.set_label(opener.as_str()),
                // Nothing opened it, so it is the menu bar, which also holds the tabs.
                (Role::Menu, Some(None)) => node.set_role(Role::Toolbar),
                (Role::Window, _) => node.set_label(self.title.as_str()),
                (Role::ComboBox, _) => added.push(add_chosen_entry(*id, node)),
                (Role::Tab, _) => {
                    node.set_selected(node.toggled() == Some(true.into()));
                    node.clear_toggled();
                }
                _ => {}
            }
        }
        update.nodes.extend(added);
    }
}

fn is_nameless_list(node: &Node) -> bool {
    matches!(node.role(), Role::Menu | Role::ListBox | Role::Dialog) && node.label().is_none()
}

/// AT-SPI has no text for a drop-down list's value: it reads out the selected child.
fn add_chosen_entry(list_id: NodeId, list: &mut Node) -> (NodeId, Node) {
    let (id, mut entry) = (Id::unique(list_id).accesskit_id(), Node::new(Role::ListBoxOption));
    entry.set_label(list.value().unwrap_or_default());
    entry.set_selected(true);
    list.push_child(id);
    (id, entry)
}

struct Tree<'a> {
    nodes: &'a [(NodeId, Node)],
    parents: HashMap<NodeId, &'a (NodeId, Node)>,
}

impl<'a> Tree<'a> {
    fn of(nodes: &'a [(NodeId, Node)]) -> Self {
        let links = nodes.iter().flat_map(|it| it.1.children().iter().map(move |&id| (id, it)));
        Self { nodes, parents: links.collect() }
    }

    fn ancestors(&self, id: NodeId) -> impl Iterator<Item = &'a (NodeId, Node)> {
        let parent = move |id: &NodeId| self.parents.get(id).copied();
        std::iter::successors(parent(&id), move |(id, _)| parent(id))
    }

    fn opener_of(&self, list: NodeId) -> Option<&'a str> {
        self.ancestors(list).find_map(|(_, node)| node.label())
    }

    /// A dialog is announced when the focus enters it, but in ours no control need have the focus.
    fn focus_within_dialog(&self, focus: NodeId) -> NodeId {
        let is_inside = self.ancestors(focus).any(|(_, node)| node.is_modal());
        let dialog = self.nodes.iter().find(|(_, node)| node.is_modal());
        dialog.filter(|_| !is_inside).map_or(focus, |&(id, _)| id)
    }
}
