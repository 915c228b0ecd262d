// The brushes that hide what lies in them, and cutting them out of a face.
#pragma once

#include "collision/box_tree.h"
#include "mapc/geometry/solid.h"

namespace oiw::mapc {

inline constexpr double touching = 0.02;  // inches
inline constexpr double leastFaceArea = 0.01;

class OpaqueSolids {
public:
    explicit OpaqueSolids(std::span<const Solid> solids);

    // In the order of the source.
    std::vector<const Solid*> around(const Bounds& box) const;

private:
    std::span<const Solid> solids_;
    collision::BoxTree tree_;
};

// Convex pieces. Past `pieceLimit` of them, the remaining solids are left in.
std::vector<base::Winding> subtractSolids(base::Winding face, std::span<const Solid* const> solids,
                                          size_t pieceLimit);

}  // namespace oiw::mapc
