// A source taken the whole way: compiled, written, and loaded as the game loads it.
#pragma once

#include <optional>

#include "install/content.h"
#include "support/scratch_folder.h"

namespace oiw::test {

// The base pack, loaded once.
const assets::Library& basePack();

class Compiled {
public:
    explicit Compiled(const base::Path& source, bool isDraft = true);

    const install::Content* operator->() const { return &*content_; }
    const install::Content& operator*() const { return *content_; }

    ScratchFolder folder;
    std::vector<std::string> warnings;

private:
    base::Jobs jobs_;
    std::optional<install::Content> content_;
};

// What a world's files say of one point on its surfaces, decoded as docs/rendering.md describes.
struct SurfacePoint {
    Vec3 normal{0};
    Vec2 uv{0};
    Vec3 baked{0};  // on a surface without bumps
    float visibility = 0;
    uint8_t primaryLight = 0;
    std::string material;
};

// The lit triangles of a world, with brush entities in their places.
class DrawnWorld {
public:
    explicit DrawnWorld(const install::Content& content);

    struct Triangle {
        std::array<assets::WorldVertex, 3> corners;
        const assets::WorldSurface* surface;
        Vec3 normal;
        float area;
    };
    const std::vector<Triangle>& triangles() const { return triangles_; }
    float area() const;

    // On the triangle that holds `position` and faces along `normal`.
    std::optional<SurfacePoint> at(Vec3 position, Vec3 normal) const;
    SurfacePoint on(const Triangle& triangle, Vec3 weights) const;

private:
    const assets::GfxWorld& world_;
    std::vector<Triangle> triangles_;
    std::vector<std::array<assets::Pixels, 2>> lightmaps_;
};

}  // namespace oiw::test
