// The drawn triangles that can take a mark: the world's, and those of its static models.
#pragma once

#include "assets/gfx_world.h"
#include "assets/library.h"
#include "assets/model.h"
#include "collision/box_tree.h"

namespace oiw::scene {

class MarkableSurfaces {
public:
    // Clockwise from the front.
    struct Triangle {
        std::array<Vec3, 3> corners{};
        bool ofModel = false;
    };

    // Both must outlive it.
    MarkableSurfaces(const assets::Library& library, const assets::GfxWorld& world);

    // Adds those whose boxes reach within `radius` of `centre` on every axis, as far as `found` has room.
    void gather(Vec3 centre, float radius, std::vector<Triangle>& found) const;

private:
    // A few of a world surface's triangles, or all of one surface of a static model.
    struct Piece {
        const assets::StaticModel* placed = nullptr;
        const assets::ModelSurface* ofModel = nullptr;
        uint32_t firstVertex = 0;
        uint32_t firstIndex = 0;
        uint32_t triangleCount = 0;
        uint32_t firstBox = 0;  // in `modelBoxes_`
    };

    Bounds boundsOf(const Piece& piece, uint32_t firstTriangle) const;
    Piece pieceOf(const assets::ModelSurface& surface);
    void addWorld(const assets::Library& library, std::vector<collision::BoxTree::Item>& items);
    void addModels(const assets::Library& library, std::vector<collision::BoxTree::Item>& items);
    std::array<Vec3, 3> cornersOf(const Piece& piece, uint32_t triangle) const;

    const assets::GfxWorld& world_;
    std::vector<Piece> pieces_;
    std::vector<Bounds> modelBoxes_;  // of each few triangles of a model's surface, shared by its copies
    collision::BoxTree tree_;
};

}  // namespace oiw::scene
