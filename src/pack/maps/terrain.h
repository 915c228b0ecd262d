// Ground that is a height at each place, made of hills, levelled plots and paths.
#pragma once

#include "pack/maps/site.h"

namespace oiw::pack {

class Terrain {
public:
    // Its figures are in the world's frame.
    explicit Terrain(Fields& fields);

    // Beyond the play area, its light is coarse and nothing collides with it.
    void lay(const Site& site) const;

    // Of the drawn triangles.
    float heightAt(Vec2 place) const;
    // Rise over run.
    float slopeAt(Vec2 place) const;
    // Whether nothing may grow there, because of a plot or a path.
    bool isKeptClear(Vec2 place) const;

private:
    // It acts fully within `reach` of its line or box, and fades out over `fade` more.
    struct Feature {
        enum class Kind : uint8_t { Hill, Plot, Path, Patch };
        Kind kind = Kind::Hill;
        std::vector<Vec2> points;
        float reach = 0;
        float fade = 0;
        std::optional<float> height;
        std::string layer;

        float distanceTo(Vec2 place) const;
        float strengthAt(Vec2 place) const;
    };

    static Feature readFeature(const Statement& statement);
    float shapeAt(Vec2 place) const;
    float cornerAt(glm::ivec2 corner) const;
    float coverAt(Vec2 place, const std::string& layer) const;
    void layBlock(const Mason& mason, const Finish& finish, glm::ivec2 first, glm::ivec2 cells,
                  const std::string& layer) const;

    Statement source_;
    Bounds area_;
    float cell_;
    float roughness_;
    std::string cliffs_;
    glm::ivec2 cells_{0};
    std::vector<Feature> features_;
    std::vector<float> heights_;  // of the cells' corners, row by row
};

}  // namespace oiw::pack
