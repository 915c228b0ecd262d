// Circular lists whose nodes lie in a vector and name each other by index. A ring is its first node's index,
// or `none`.
#pragma once

#include <vector>

#include "script/pool.h"

namespace oiw::script {

struct Links {
    uint32_t previous = none;
    uint32_t next = none;
};

template <auto Member>
struct Ring {
    static void pushBack(auto& nodes, uint32_t& first, uint32_t node) {
        if (first == none) {
            first = node;
            nodes[node].*Member = {node, node};
            return;
        }
        const uint32_t previous = last(nodes, first);
        nodes[node].*Member = {previous, first};
        (nodes[previous].*Member).next = node;
        (nodes[first].*Member).previous = node;
    }

    static void remove(auto& nodes, uint32_t& first, uint32_t node) {
        const Links links = nodes[node].*Member;
        (nodes[links.previous].*Member).next = links.next;
        (nodes[links.next].*Member).previous = links.previous;
        if (first == node) first = links.next == node ? none : links.next;
    }

    static uint32_t last(const auto& nodes, uint32_t first) {
        return first == none ? none : (nodes[first].*Member).previous;
    }

    // `visit` must leave the ring alone.
    static void forEach(const auto& nodes, uint32_t first, auto visit) {
        for (uint32_t node = first; node != none;) {
            visit(node);
            node = (nodes[node].*Member).next;
            if (node == first) break;
        }
    }
};

}  // namespace oiw::script
