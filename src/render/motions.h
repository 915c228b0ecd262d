// Where a frame's models and brush models were in the frame before. The game does not name them, so each is
// taken for the nearest of its kind.
#pragma once

#include "render/movers.h"

namespace oiw::render {

class Motions {
public:
    // Once a frame. What it tells the models lasts until the next call.
    void follow(Movers& movers);
    // Null if it stands where it stood, or is new to that view.
    const Transform* before(const BrushInstance& brush, size_t view) const;

private:
    struct Trace {
        uint64_t kind = 0;  // only those of one kind can be the same
        Vec3 centre{0};
        uint32_t views = 0;
        Transform placement;
        uint32_t firstBone = 0;

        bool operator<(const Trace& other) const {
            return kind != other.kind ? kind < other.kind : centre.x < other.centre.x;
        }
    };
    struct Record {
        std::vector<Trace> models;  // by kind, and then along x
        std::vector<Transform> bones;
        std::vector<PlacedBrush> brushes;  // by number
    };

    const Trace* nearest(const Trace& trace) const;

    Record now_;
    Record last_;
};

}  // namespace oiw::render
