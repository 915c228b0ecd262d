// Lays brushes, patches and entities into a map source, in a frame of its own.
#pragma once

#include <span>

#include "formats/map/source.h"

namespace oiw::pack {

// A material as it is laid on.
struct Finish {
    std::string material;
    float inches = 128;  // for one repeat
    float turn = 0;
};

// One face of a convex solid.
struct Facet {
    Vec3 outward{0};
    Vec3 point{0};
    const Finish* finish = nullptr;
};

struct BoxStyle {
    float bevel = 0;              // of the upright and the top edges
    const Finish* top = nullptr;  // these replace the box's own finish
    const Finish* under = nullptr;
    const Finish* back = nullptr;  // towards +y
};

// In the order -x, +x, -y, +y, -z, +z.
std::vector<Facet> facetsOf(const Finish& finish, const Bounds& box);

// Copies share their source, which must outlive them.
class Mason {
public:
    explicit Mason(formats::map::Source& source) : source_{&source} {}

    Mason within(Vec3 origin, float yaw = 0) const;
    // Nothing collides with what this one lays.
    Mason ghostly() const;
    Mason withTexels(float inches) const;
    // Of the map's file, for the compiler's messages.
    Mason onLine(int line) const;
    const Transform& frame() const { return frame_; }

    void solid(std::span<const Facet> facets) const;
    // An empty box is left out.
    void box(const Finish& finish, const Bounds& box, const BoxStyle& style = {}) const;
    // With four sides it is square, and `radius` is half its width.
    void rod(const Finish& finish, Vec3 from, Vec3 to, Vec2 radii, int sides) const;
    void dome(const Finish& finish, Vec3 centre, float radius, float height) const;
    // These climb along +x.
    void ramp(const Finish& finish, const Bounds& box) const;
    void stairs(const Finish& finish, const Bounds& box, bool filled) const;

    // `points` are in the world, by columns that follow one another clockwise from the rows.
    void sheet(const Finish& finish, size_t rows, std::vector<formats::map::ControlPoint> points) const;

    // Upright and facing +x, or else flat and facing up. It shows the image once.
    void picture(const Finish& finish, Vec2 size, bool isUpright) const;

    // Returns a mason who lays brushes into the new entity.
    Mason entity(std::string_view className, assets::Entity keys) const;

private:
    formats::map::Face faceOf(const Facet& facet) const;
    void smoothLastSolid(size_t firstFace) const;

    formats::map::Source* source_;
    size_t entity_ = 0;
    Transform frame_;
    float texelInches_ = 16;
    bool ghostly_ = false;
    int line_ = 0;
};

}  // namespace oiw::pack
