// Text in the menus' bitmap fonts. Lengths are pixels.
#pragma once

#include <array>
#include <vector>

#include "assets/font.h"
#include "assets/library.h"
#include "menu/code_page.h"
#include "render/renderer.h"

namespace oiw::menu {

struct Face {
    const assets::Font* font = nullptr;
    render::MaterialHandle material{};
    bool isUnicode = true;  // else its glyphs are numbered by the code page
};

// One font at one size.
struct Pen {
    Face face;
    Face spare;  // for the letters that it lacks
    float height = 0;
    CodePage page = CodePage::Western;
    bool readsColourCodes = false;

    float width(std::string_view text) const;
    float capitalHeight() const;
    // With dots in place of what is too wide.
    std::string fitted(std::string_view text, float room) const;
    // Parted at newlines, and at spaces where a line would be too wide.
    std::vector<std::string> lines(std::string_view text, float room) const;
    // `at` is on the baseline. A shadow is `drop` lower and to the right.
    void draw(std::string_view text, Vec2 at, Vec4 colour, float drop,
              std::vector<render::OverlayQuad>& quads) const;
};

class Lettering {
public:
    Lettering(const assets::Library& library, CodePage page) : library_{library}, page_{page} {}

    // For an item's `textfont`. Our `own` menus always have the base pack's fonts.
    Pen penFor(int font, float height, bool own, const render::MaterialSource& materials);

private:
    enum class Name : uint8_t { Small, Normal, Big, ExtraBig, Bold, Console, Objective };

    const assets::Font* find(Name name, assets::Family family) const;
    Name nearestOwn(float height) const;

    const assets::Library& library_;
    CodePage page_;
};

// "^1" to "^9" and "^0" change the colour of a zone's text.
std::string withoutColourCodes(std::string_view text);

}  // namespace oiw::menu
