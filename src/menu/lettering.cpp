#include "menu/lettering.h"

#include <algorithm>
#include <cmath>

#include "assets/stand_ins.h"
#include "base/text.h"
#include "ui/text.h"

namespace oiw::menu {
namespace {

constexpr std::array<std::string_view, 7> fontNames{
    "fonts/smallFont", "fonts/normalFont",  "fonts/bigFont",      "fonts/extraBigFont",
    "fonts/boldFont",  "fonts/consoleFont", "fonts/objectiveFont"};

// Of ^0 to ^6. The others return to the item's own.
constexpr std::array<Vec3, 7> codeColours{
    {{0, 0, 0}, {1, 0.36F, 0.36F}, {0, 1, 0}, {1, 1, 0}, {0.2F, 0.3F, 1}, {0, 1, 1}, {1, 0.36F, 1}}};

bool startsWithCode(std::string_view text) {
    return text.size() > 1 && text[0] == '^' && text[1] >= '0' && text[1] <= '9';
}

// A font is sharpest at its own size, which is worth a small error.
float scaleOf(const Face& face, float height) {
    const float scale = height / static_cast<float>(face.font->pixelHeight);
    return face.isUnicode && std::abs(scale - 1) < 0.05F ? 1 : scale;
}

struct Letter {
    const Face& face;
    const assets::Glyph& glyph;
};

Letter letterFor(const Pen& pen, char32_t character) {
    if (pen.face.isUnicode || character < 0x80) return {pen.face, ui::glyphFor(*pen.face.font, character)};
    const std::vector<assets::Glyph>& glyphs = pen.face.font->glyphs;
    const auto own =
        std::ranges::find(glyphs, byteFor(character, pen.page).value_or(0), &assets::Glyph::letter);
    if (own != glyphs.end()) return {pen.face, *own};
    return {pen.spare, ui::glyphFor(*pen.spare.font, character)};
}

// With each letter, how far along it starts, and the last colour code. Returns the whole width.
float walkText(const Pen& pen, std::string_view text, auto visit) {
    float along = 0;
    size_t code = codeColours.size();
    while (!text.empty() && pen.face.font != nullptr) {
        if (pen.readsColourCodes && startsWithCode(text)) {
            code = text[1] - '0';
            text.remove_prefix(2);
            continue;
        }
        const Letter letter = letterFor(pen, ui::takeCharacter(text));
        visit(letter, along, code);
        along += static_cast<float>(letter.glyph.advance) * scaleOf(letter.face, pen.height);
    }
    return along;
}

}  // namespace

std::string withoutColourCodes(std::string_view text) {
    std::string plain;
    for (; !text.empty(); text.remove_prefix(startsWithCode(text) ? 2 : 1)) {
        if (!startsWithCode(text)) plain += text[0];
    }
    return plain;
}

float Pen::width(std::string_view text) const {
    return walkText(*this, text, [](const Letter&, float, size_t) {});
}

float Pen::capitalHeight() const {
    if (face.font == nullptr) return 0;
    return -static_cast<float>(ui::glyphFor(*face.font, 'H').top + 1) * scaleOf(face, height);
}

std::string Pen::fitted(std::string_view text, float room) const {
    constexpr std::string_view dots = "...";
    if (width(text) <= room) return std::string{text};
    const int fontPixels = static_cast<int>(std::max(room - width(dots), 0.0F) / scaleOf(face, height));
    return std::string{ui::fittingStart(*face.font, text, fontPixels)}.append(dots);
}

std::vector<std::string> Pen::lines(std::string_view text, float room) const {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : base::split(text, '\n')) {
        lines.emplace_back();
        float used = 0;
        for (const std::string_view word : base::split(paragraph, ' ')) {
            if (used > 0 && used + width(word) > room) {
                lines.emplace_back();
                used = 0;
            }
            lines.back().append(used > 0 ? " " : "").append(word);
            used += width(word) + width(" ");
        }
    }
    return lines;
}

void Pen::draw(std::string_view text, Vec2 at, Vec4 colour, float drop,
               std::vector<render::OverlayQuad>& quads) const {
    const auto pass = [&](Vec2 start, bool isShadow) {
        walkText(*this, text, [&](const Letter& letter, float along, size_t code) {
            const assets::Glyph& glyph = letter.glyph;
            const float scale = scaleOf(letter.face, height);
            const Vec3 ink = isShadow                    ? Vec3{0}
                             : code < codeColours.size() ? codeColours[code]
                                                         : Vec3{colour};
            if (glyph.width == 0) return;
            quads.push_back(
                {.corners = render::rectangle(start + Vec2{along, 0} + Vec2{glyph.left, glyph.top} * scale,
                                              Vec2{glyph.width, glyph.height} * scale),
                 .colour = {ink, isShadow ? colour.w * 0.7F : colour.w},
                 .material = letter.face.material,
                 .uvMin = glyph.uvMin,
                 .uvMax = glyph.uvMax});
        });
    };
    if (drop > 0) pass(glm::round(at) + drop, true);
    pass(glm::round(at), false);
}

const assets::Font* Lettering::find(Name name, assets::Family family) const {
    return library_.find<assets::Font>(fontNames[static_cast<size_t>(name)], family);
}

// Shrinking a font looks better than stretching one.
Lettering::Name Lettering::nearestOwn(float height) const {
    constexpr float mostStretch = 1.15F;
    for (const Name name : {Name::Small, Name::Normal, Name::Big}) {
        const assets::Font* font = find(name, assets::Family::BasePack);
        if (font != nullptr && height <= static_cast<float>(font->pixelHeight) * mostStretch) return name;
    }
    return Name::ExtraBig;
}

Pen Lettering::penFor(int font, float height, bool own, const render::MaterialSource& materials) {
    enum Number : uint8_t { BigFont = 2, SmallFont, BoldFont, ConsoleFont, ObjectiveFont };
    // CoD4 goes by the text's scale on this screen, where 1 is 48 pixels.
    const float scale = height / 48;
    Name name = scale <= 0.25F  ? Name::Small
                : scale < 0.4F  ? Name::Normal
                : scale < 0.55F ? Name::Big
                                : Name::ExtraBig;
    if (font == BoldFont && scale >= 0.4F) name = Name::Bold;
    if (font == BigFont || font == SmallFont) name = font == BigFont ? Name::Big : Name::Small;
    if (font == ConsoleFont || font == ObjectiveFont)
        name = font == ConsoleFont ? Name::Console : Name::Objective;

    const assets::Font* ours = find(name >= Name::Bold ? name : nearestOwn(height), assets::Family::BasePack);
    const assets::Font* theirs = own ? nullptr : find(name, assets::Family::Game);
    Pen pen{.height = height, .page = page_, .readsColourCodes = !own};
    if (ours != nullptr) pen.face = pen.spare = {ours, materials(ours->material)};
    if (theirs != nullptr && assets::findDrawable(library_, theirs->material) != nullptr)
        pen.face = {theirs, materials(theirs->material), false};
    if (ours == nullptr) pen.spare = pen.face;
    return pen;
}

}  // namespace oiw::menu
