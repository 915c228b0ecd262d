// Turns the open menus into quads.
#pragma once

#include "menu/layout.h"

namespace oiw::menu {

void paintMenus(Session& session, std::vector<render::OverlayQuad>& quads, bool overScene);

// What the painters of the item types share. Lengths are pixels.
struct Painter {
    Session& session;
    std::vector<render::OverlayQuad>& quads;
    float unit = 1;  // of the 640 by 480 screen

    void fill(const Box& box, Vec4 colour) const;
    // A material that no layer has draws nothing. A negative part of `mirror` flips it.
    void picture(const std::string& material, const Box& box, Vec4 colour, Vec2 mirror = Vec2{1}) const;
    Pen penOf(Place place) const { return penOf(place, place.item().textScale); }
    Pen penOf(Place place, float scale) const;
    float shadowOf(const assets::MenuItem& item) const;
};

void paintList(const Painter& painter, Place place);

}  // namespace oiw::menu
