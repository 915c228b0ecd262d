#include "menu/widget.h"

#include "menu/paint.h"

namespace oiw::menu {

Easel::Easel(const Painter& painter, const Place& place)
    : painter_{painter}, place_{place}, unit_{painter.unit} {
    const Box box = boxOf(painter.session, place);
    const glm::ivec2 corner = glm::round(box.corner);
    const glm::ivec2 end = glm::round(box.end());
    pixels_ = {corner.x, corner.y, end.x - corner.x, end.y - corner.y};
}

const assets::MenuItem& Easel::item() const {
    return place_.item();
}

bool Easel::hasFocus() const {
    return place_.hasFocus();
}

void Easel::fill(Vec2 corner, Vec2 size, Vec4 colour) const {
    painter_.fill({toPixels(corner), size * unit_}, colour);
}

void Easel::picture(const std::string& material, Vec2 corner, Vec2 size, Vec4 colour) const {
    painter_.picture(material, {toPixels(corner), size * unit_}, colour);
}

void Easel::quad(const render::OverlayQuad& quad) const {
    painter_.quads.push_back(quad);
}

float Easel::text(Vec2 at, std::string_view text, float scale, Vec4 colour, Align align, float room) const {
    const Pen pen = painter_.penOf(place_, scale);
    const std::string line = pen.fitted(text, room * unit_);
    const float wide = pen.width(line);
    pen.draw(line, toPixels(at) + Vec2{-wide * static_cast<float>(align) / 2, pen.capitalHeight() / 2},
             colour, painter_.shadowOf(item()), painter_.quads);
    return wide / unit_;
}

float Easel::width(std::string_view text, float scale) const {
    return painter_.penOf(place_, scale).width(text) / unit_;
}

}  // namespace oiw::menu
