#include "render/history.h"

#include <utility>

namespace oiw::render {
namespace {

// A frame this long after the last, or this many inches from it, has too little in common with it.
constexpr float longestGapSeconds = 0.1F;
constexpr float longestCameraStep = 96;

// Eight samples resolve finer textures than one.
constexpr float mipBias = 0.75F;

// The standard pattern of eight samples, in sixteenths of a pixel. No two share a row or a column, and here
// each lies across the centre from the one before.
constexpr std::array<std::array<float, 2>, 8> jitterPattern{
    {{1, -3}, {-1, 3}, {5, 1}, {-7, -1}, {7, -7}, {-5, 5}, {3, 7}, {-3, -5}}};

}  // namespace

void History::advance(const View& view, Vec4 area, uint32_t frameNumber, float seconds) {
    const Framing framing{view.take, area, view.scope ? view.scope->size : 0};
    const bool goesOn = framing == framing_ && frameNumber == frameNumber_ + 1 &&
                        seconds <= longestGapSeconds &&
                        glm::distance(view.camera.origin, Vec3{last_[0][0].origin}) <= longestCameraStep;
    age_ = goesOn ? age_ + 1 : 0;
    framing_ = framing;
    frameNumber_ = frameNumber;
}

void History::apply(std::array<ViewData, 2>& projections, bool isScope) {
    const auto [right, down] = jitterPattern[age_ % jitterPattern.size()];
    const Vec2 jitter = age_ > 0 ? Vec2{right, down} / 16.0F : Vec2{0};
    for (size_t which = 0; which < projections.size(); ++which) {
        ViewData& data = projections[which];
        const Sighting now{data.origin, {data.clipX, data.clipY, data.clipW}};
        const Sighting last = std::exchange(last_[isScope ? 1 : 0][which], now);
        const Sighting& before = age_ > 0 ? last : now;
        data.jitter = {jitter, before.origin.w, age_ > 0 ? mipBias : 0};
        data.lastClip = before.clip;
        for (Vec4& row : data.lastClip) row.w = glm::dot(Vec3{row}, Vec3{now.origin - before.origin});
        data.clipX += data.clipW * (2 * jitter.x / data.area.z);
        data.clipY += data.clipW * (2 * jitter.y / data.area.w);
    }
}

}  // namespace oiw::render
