// A map as it stands at one moment. What has not left its place is found through the World's tree, so it
// costs nothing extra; only the pieces that have are tried one by one.
#pragma once

#include "collision/world.h"

namespace oiw::collision {

class Space {
public:
    // Nothing has moved.
    Space(const World& fixed) : fixed_{&fixed} {}  // NOLINT(google-explicit-constructor)
    // The pieces of `fixed` that belong to `gone` are left out, and `pieces` are added.
    Space(const World& fixed, const Owners& gone, std::span<const Piece> pieces)
        : fixed_{&fixed}, gone_{&gone}, pieces_{pieces} {}

    // As a World's.
    Trace traceRay(Vec3 start, Vec3 end, uint32_t mask) const { return traceHull(start, end, {0, 0}, mask); }
    Trace traceHull(Vec3 start, Vec3 end, Hull hull, uint32_t mask) const;
    bool blocks(Vec3 start, Vec3 end, uint32_t mask) const;

    // Without one owner's piece.
    Space without(Owner owner) const {
        Space rest = *this;
        rest.ignored_ = owner;
        return rest;
    }

    // Without any of the added pieces.
    Space onlyFixed() const {
        Space rest = *this;
        rest.pieces_ = {};
        return rest;
    }

private:
    void clipToPieces(Sweep& sweep, uint32_t mask) const;

    const World* fixed_;
    const Owners* gone_ = nullptr;
    std::span<const Piece> pieces_;
    Owner ignored_ = noOwner;
};

}  // namespace oiw::collision
