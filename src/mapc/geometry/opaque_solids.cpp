#include "mapc/geometry/opaque_solids.h"

#include <algorithm>

namespace oiw::mapc {
namespace {

using base::Winding;

// Adds the parts of `piece` that lie outside the solid: all of it, uncut, if none lies inside.
void addOutside(Winding piece, const Solid& solid, std::vector<Winding>& outside) {
    const size_t before = outside.size();
    Winding inside = piece;
    for (const Side& side : solid.sides) {
        auto [front, back] = base::split(inside, side.plane, touching);
        inside = std::move(back);
        if (inside.empty()) break;
        if (base::areaOf(front) > leastFaceArea) outside.push_back(std::move(front));
    }
    if (!inside.empty()) return;
    outside.resize(before);
    outside.push_back(std::move(piece));
}

}  // namespace

OpaqueSolids::OpaqueSolids(std::span<const Solid> solids) : solids_{solids} {
    std::vector<collision::BoxTree::Item> items;
    for (uint32_t index = 0; index < solids.size(); ++index) {
        if (solids[index].isOpaque) items.push_back({solids[index].bounds, 1, index});
    }
    tree_ = collision::BoxTree{std::move(items)};
}

std::vector<const Solid*> OpaqueSolids::around(const Bounds& box) const {
    std::vector<const Solid*> found;
    tree_.sweep({.centre = box.centre(), .halfSize = box.size() / 2.0F + 0.1F, .mask = 1},
                [&](uint32_t index) {
                    found.push_back(&solids_[index]);
                    return 1.0F;
                });
    std::sort(found.begin(), found.end());
    return found;
}

std::vector<Winding> subtractSolids(Winding face, std::span<const Solid* const> solids, size_t pieceLimit) {
    std::vector<Winding> pieces{std::move(face)};
    for (const Solid* solid : solids) {
        if (pieces.size() > pieceLimit) break;
        const Bounds reach{solid->bounds.mins - 0.1F, solid->bounds.maxs + 0.1F};
        std::vector<Winding> rest;
        for (Winding& piece : pieces) {
            if (base::boundsOf(piece).overlaps(reach)) {
                addOutside(std::move(piece), *solid, rest);
            } else {
                rest.push_back(std::move(piece));
            }
        }
        pieces = std::move(rest);
    }
    return pieces;
}

}  // namespace oiw::mapc
