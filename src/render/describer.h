// The step from a Frame to a DrawList, and all that one frame's views hand on to the next's.
#pragma once

#include "render/history.h"
#include "render/motions.h"
#include "render/sun_shadows.h"

namespace oiw::render {

// The sizes of the images that a frame is drawn into.
struct FrameSizes {
    VkExtent2D picture{};
    VkExtent2D scene{};
};

class Describer {
public:
    explicit Describer(Content& content) : content_{content}, quality_{content.tools.quality} {}

    // There are new, empty shadow maps, of `size` texels for each of `views`.
    void restartShadows(uint32_t size, size_t views);
    // There are new images, which hold nothing of the last frame.
    void forgetPictures();

    void describe(const Frame& frame, const FrameSizes& sizes, DrawList& list);
    // Takes the meter's reading of an earlier frame for the view with that number.
    void adapt(size_t view, const Reading& reading) { viewers_[view].reading = reading; }

private:
    struct Viewer {
        Eye eye;
        std::optional<Reading> reading;
        Daze daze;
        History history;
    };

    // A view of the frame at hand that has any pixels.
    struct Framed {
        const View& view;
        size_t number = 0;
        VkRect2D pictureArea{};
        VkRect2D area{};
        Viewpoint viewpoint;
        ViewData shared;             // by its camera and its scope
        History* history = nullptr;  // if it is smoothed over frames
    };

    void describeView(const Frame& frame, const Framed& framed, DrawList& list);
    Shot describeScope(const Framed& framed, const Scope& scope, DrawList& list);
    Shot describeShot(const Framed& framed, const Camera& camera, const Viewpoint& viewpoint, VkRect2D area,
                      bool withFirstPerson, ViewData data, DrawList& list);
    Development describeFilm(const Frame& frame, size_t number, VkRect2D pictureArea, VkRect2D area);
    void describeOverlay(std::span<const OverlayQuad> quads, VkExtent2D size, DrawList& list) const;
    Viewpoint viewpointOf(const Camera& camera, Vec2 size, float viewHeight) const;
    ViewData sharedData(const View& view) const;
    void addSunSprite(DrawList& list) const;

    Content& content_;
    const Quality& quality_;
    std::optional<SunShadows> shadows_;
    std::vector<Viewer> viewers_;  // by the view's number
    double clock_ = 0;
    Movers movers_;
    Motions motions_;
    std::vector<Framed> framed_;
    std::vector<OverlayQuad> flares_;
};

}  // namespace oiw::render
