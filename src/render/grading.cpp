#include "render/grading.h"

#include <algorithm>
#include <cmath>

#include "render/frustum.h"

namespace oiw::render {
namespace {

constexpr float shoulderStart = 0.76F;
constexpr float bloomStrength = 0.45F;
constexpr float bloomRadius = 7;
constexpr float glowScreenHeight = 480;  // a vision's radius is in pixels of such a screen

float greyOf(Vec3 colour) {
    return glm::dot(colour, Vec3{0.299F, 0.587F, 0.114F});
}

void setOriginalFilm(const assets::Vision& vision, Grading& grading) {
    const float gain = vision.inverts ? -vision.contrast : vision.contrast;
    grading.darkTint = vision.darkTint * gain;
    grading.lightTint = vision.lightTint * gain;
    grading.desaturation = vision.desaturation;
    grading.bias = vision.brightness + 0.5F - vision.contrast / 2 + (vision.inverts ? 1.0F : 0.0F);
}

// CoD4's films brighten a dark frame by half or more, which the exposure has done already. So this keeps a
// film's character but not its gain, and bends the contrast about mid grey so that neither end clips.
void setBalancedFilm(const assets::Vision& vision, bool tinted, Grading& grading) {
    const float gain = std::max(greyOf(vision.darkTint + vision.lightTint) / 2, 1.0F);
    const auto balanced = [&](Vec3 tint) {
        const Vec3 kept = (tinted ? tint : Vec3{greyOf(tint)}) / gain;
        // A film that darkens all is a fade, and must still do so.
        return gain > 1 ? glm::mix(Vec3{1}, kept, 0.6F) : kept;
    };
    grading.darkTint = balanced(vision.darkTint);
    grading.lightTint = balanced(vision.lightTint);
    // One that is all but grey is meant to be grey.
    grading.desaturation =
        vision.desaturation * std::lerp(0.6F, 1.0F, std::clamp(vision.desaturation, 0.0F, 1.0F));
    grading.contrastPower = std::clamp(1 + (vision.contrast - 1) * 0.6F, 0.5F, 1.6F);
    grading.bias = std::min(vision.brightness, 0.0F);
}

LensConstants lensConstants(const View& view, const Daze& before, float seconds) {
    const LensLook& look = view.look;
    LensConstants lens{.turn = Vec2{look.turn.y, -look.turn.x} * 0.0174533F,
                       .blur = look.blur,
                       .distortion = look.distortion,
                       .vignette = look.vignette,
                       .aberration = look.aberration,
                       .grain = look.grain,
                       .grainSeed = look.grainSeed};
    // A streak within one pixel is not worth its samples.
    const Vec2 size = view.viewport.size();
    if (glm::length(lens.turn) * size.y / 2 < halfTangents(view.camera.verticalFov, size).y)
        lens.turn = Vec2{0};

    const Daze& daze = view.daze;
    if (daze.afterImage > 0) {
        const bool isFresh = daze.afterImage > before.afterImage;
        lens.remembers = isFresh ? 1 : 0;
        lens.shownMemory = isFresh ? 0 : daze.afterImage;
    } else if (daze.smearSeconds > 0) {
        lens.remembers = 1;
        lens.shownMemory = before.smearSeconds > 0 ? std::exp(-seconds / daze.smearSeconds) : 0;
    }
    return lens;
}

}  // namespace

Development develop(const View& view, const Eye& eye, const Daze& before, float seconds,
                    const Quality& quality) {
    Development result{.glowDeviation = bloomRadius / glowScreenHeight,
                       .lens = lensConstants(view, before, seconds),
                       .needsLens = !view.look.isPlain() || !view.daze.isClear()};
    Grading& grading = result.grading;
    const assets::Vision vision = view.vision.value_or(assets::Vision{});
    // Goggles are a tool, and no setting takes them away.
    if (vision.hasFilm && (quality.film || view.nightVision)) {
        if (quality.originalLook || view.nightVision || vision.inverts) {
            setOriginalFilm(vision, grading);
        } else {
            setBalancedFilm(vision, quality.filmTint, grading);
        }
    }
    if (!quality.highRange) return result;

    if (!quality.originalLook) {
        grading.exposure = view.nightVision ? eye.gogglesExposure() : eye.exposure();
        grading.shoulder = shoulderStart;
        grading.bloom = bloomStrength;
    }
    grading.exposure *= 1 - eye.blindness();
    grading.glare = eye.glare();
    if (vision.glows && vision.glowIntensity > 0 && vision.glowRadius > 0) {
        grading.glowCutoff = std::min(vision.glowCutoff, 0.999F);
        grading.glowDesaturation = vision.glowDesaturation;
        grading.glowIntensity = vision.glowIntensity;
        result.glowDeviation = std::min(vision.glowRadius, 32.0F) / glowScreenHeight;
    }
    return result;
}

}  // namespace oiw::render
