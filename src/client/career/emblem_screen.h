// The emblem's editor: content/menus/identity.menu.
#pragma once

#include "client/career/card_painter.h"
#include "client/career/careers.h"
#include "client/career/emblem_editor.h"
#include "client/career/screen.h"

namespace oiw::client::career {

class EmblemScreen final : public Screen {
public:
    EmblemScreen(Shell& shell, Career& career);

    void reload() override { cards_.forget(); }

private:
    void paintGrid(const Easel& easel);
    bool touchGrid(const menu::Touch& touch);
    bool press(std::string_view key);
    void dab(int colour);
    void paintPalette(const Easel& easel);
    bool touchPalette(const menu::Touch& touch);

    Career& career_;
    CardPainter cards_;
    EmblemEditor editor_;
    int colour_ = 4;
    int strokeColour_ = 0;
    glm::ivec2 cursor_{0};
    glm::ivec2 swatch_{0};  // the palette's cursor
    // As last painted.
    float cellSide_ = 1;
    Vec2 swatchSize_{1};
};

}  // namespace oiw::client::career
