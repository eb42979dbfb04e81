package manawell.lab;

import java.util.Arrays;
import manawell.lab.States.Node;

/** The states that she may be in at one moment, each with its histories. Only the newest spread can be added to. */
final class Spread {
    private Node[] nodes;
    private Tally[] tallies;
    private int size;

    Spread(int room) {
        nodes = new Node[room];
        tallies = new Tally[room];
    }

    int size() {
        return size;
    }

    Node node(int place) {
        return nodes[place];
    }

    Tally tally(int place) {
        return tallies[place];
    }

    /** The histories of a state, to add to. */
    Tally at(Node node) {
        if (!has(node)) {
            take(node, new Tally());
        }
        return tallies[node.place];
    }

    /** Adds histories that their giver has no more use for. */
    void take(Node node, Tally tally) {
        if (has(node)) {
            tallies[node.place].add(tally);
            return;
        }
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
            tallies = Arrays.copyOf(tallies, 2 * size);
        }
        node.place = size++;
        nodes[node.place] = node;
        tallies[node.place] = tally;
    }

    private boolean has(Node node) {
        return node.place < size && nodes[node.place] == node;
    }
}
