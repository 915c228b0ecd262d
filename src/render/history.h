// Temporal smoothing, from a view's side. Each frame samples its pixels at another point, and
// shaders/temporal.comp averages each with what the same surface showed in the frames before.
//
// A view with no history is sampled at its pixels' centres, so a lone picture is what it would be without.
#pragma once

#include "render/frame.h"
#include "render/shader_data.h"

namespace oiw::render {

// Until a history is this many frames old, the smoothing of a single frame helps it out.
inline constexpr uint32_t settledAge = 4;

class History {
public:
    // For each frame that has the view. `area` is its rectangle in the scene's image, as in ViewData.
    void advance(const View& view, Vec4 area, uint32_t frameNumber, float seconds);
    uint32_t age() const { return age_; }

    // Is given the projections of the world and of first-person things, of the view or of its scope. Shifts
    // them by this frame's jitter, and adds those of the last frame.
    void apply(std::array<ViewData, 2>& projections, bool isScope);

private:
    struct Sighting {
        Vec4 origin{0};
        std::array<Vec4, 3> clip{};  // x, y and w
    };
    // A history ends when any of this changes.
    struct Framing {
        uint32_t take = 0;
        Vec4 area{0};
        float scopeSize = 0;

        bool operator==(const Framing&) const = default;
    };

    Framing framing_;
    uint32_t frameNumber_ = 0;
    uint32_t age_ = 0;
    std::array<std::array<Sighting, 2>, 2> last_{};  // the view's, and its scope's
};

}  // namespace oiw::render
