#include "client/career/cut_out.h"

namespace oiw::client::career {
namespace {

bool hasArea(Vec2 from, Vec2 to) {
    return from.x < to.x && from.y < to.y;
}

render::OverlayQuad pieceOf(render::OverlayQuad quad, Vec2 from, Vec2 to) {
    const Vec2 start = quad.corners[0];
    const Vec2 scale = (quad.uvMax - quad.uvMin) / (quad.corners[2] - start);
    quad.uvMax = quad.uvMin + (to - start) * scale;
    quad.uvMin += (from - start) * scale;
    quad.corners = render::rectangle(from, to - from);
    return quad;
}

}  // namespace

void cutOut(render::Viewport hole, render::Frame& frame) {
    const Vec2 holeStart{hole.x, hole.y};
    const Vec2 holeEnd = holeStart + hole.size();
    std::erase_if(frame.views, [&](const render::View& view) {
        const Vec2 start{view.viewport.x, view.viewport.y};
        return hasArea(glm::max(start, holeStart), glm::min(start + view.viewport.size(), holeEnd));
    });

    std::vector<render::OverlayQuad> kept;
    kept.reserve(frame.overlay.capacity());
    for (const render::OverlayQuad& quad : frame.overlay) {
        const Vec2 start = quad.corners[0];
        const Vec2 end = quad.corners[2];
        const Vec2 from = glm::max(start, holeStart);
        const Vec2 to = glm::min(end, holeEnd);
        if (!hasArea(from, to) || quad.corners[1].y != start.y) {
            kept.push_back(quad);
            continue;
        }
        for (const auto& [least, most] : {std::pair{start, Vec2{end.x, from.y}},
                                          {Vec2{start.x, from.y}, Vec2{from.x, to.y}},
                                          {Vec2{to.x, from.y}, Vec2{end.x, to.y}},
                                          {Vec2{start.x, to.y}, end}}) {
            if (hasArea(least, most)) kept.push_back(pieceOf(quad, least, most));
        }
    }
    frame.overlay = std::move(kept);
}

}  // namespace oiw::client::career
