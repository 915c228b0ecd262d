// The sun's shadows of all that moves, drawn once a frame for all the views.
//
// Each caster, such as a soldier with a head and a gun, gets a rectangle of one atlas, as fine as the nearest
// view that sees its shadow needs. Its texels lie on a grid that is fixed in the world, so that what stands
// still does not shimmer. A view is told of the casters that it has, so a killcam shows those of its own
// moment.
#pragma once

#include "render/cascades.h"
#include "render/content.h"
#include "render/movers.h"

namespace oiw::render {

// A player's view, once its cascades have followed it.
struct ShadowedView {
    Viewpoint camera;
    const Cascades* cascades = nullptr;
    ViewData* data = nullptr;
};

class MovingShadows {
public:
    // The finest texels are those of a cascade of `cascadeSize`.
    MovingShadows(Content& content, uint32_t atlasSize, uint32_t cascadeSize);

    // An entry may be empty. Also tells each view's data of its casters.
    void describe(std::span<const std::optional<ShadowedView>> views, Movers& movers, float clock,
                  DrawList& list);

private:
    struct Caster {
        glm::dvec2 least{0};  // as the sun sees it, in inches
        glm::dvec2 most{0};
        uint32_t views = 0;   // that have it
        uint32_t seenBy = 0;  // that may see its shadow
        size_t nearestView = 0;
        float distance = 0;  // from that one, across the sun's rays
        size_t firstPart = 0;
        size_t partCount = 1;

        double texelInches = 0;
        glm::dvec2 corner{0};  // of its rectangle, in inches
        VkRect2D texels{};

        double side() const { return std::max(most.x - least.x, most.y - least.y); }
    };
    // One or the other.
    struct Part {
        PlacedModel* model = nullptr;
        const BrushInstance* brush = nullptr;
    };

    void consider(const Part& part, uint32_t views, Vec3 centre, float radius);
    double texelInchesAt(float distance) const;
    bool pack(double coarseness);
    void draw(const Caster& caster, float clock, DrawList& list);

    Content& content_;
    uint32_t atlasSize_;
    double finestInches_;
    std::span<const std::optional<ShadowedView>> views_;
    std::vector<Part> parts_;
    std::vector<Caster> casters_;
};

}  // namespace oiw::render
