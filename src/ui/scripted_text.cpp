#include "ui/scripted_text.h"

#include <algorithm>

#include "assets/tables.h"
#include "base/encoding.h"
#include "base/letters.h"
#include "base/text.h"

namespace oiw::ui {
namespace {

// Red, green, yellow, blue, cyan and pink, light enough to be read on anything.
constexpr std::array<Vec3, 7> codeColours{{{0.1F, 0.1F, 0.1F},
                                           {1, 0.36F, 0.36F},
                                           {0.4F, 1, 0.4F},
                                           {1, 0.95F, 0.35F},
                                           {0.45F, 0.55F, 1},
                                           {0.35F, 0.95F, 1},
                                           {1, 0.45F, 1}}};

size_t findMarkup(std::string_view text, std::string_view mark) {
    size_t place = text.find(mark);
    while (place != std::string_view::npos &&
           (place + mark.size() == text.size() || !base::isDigit(text[place + mark.size()])))
        place = text.find(mark, place + 1);
    return place;
}

// With each stretch of one colour: its text, and the code before it.
void forEachRun(std::string_view line, char& code, auto visit) {
    for (size_t mark = findMarkup(line, "^"); mark != std::string_view::npos; mark = findMarkup(line, "^")) {
        if (mark > 0) visit(line.substr(0, mark), code);
        code = line[mark + 1];
        line.remove_prefix(mark + 2);
    }
    if (!line.empty()) visit(line, code);
}

float lineWidth(const Canvas& canvas, std::string_view line, const TextStyle& style) {
    float width = 0;
    char code = '7';
    forEachRun(line, code, [&](std::string_view run, char /*code*/) { width += canvas.width(run, style); });
    return width;
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

}  // namespace

void appendPiece(std::string& text, std::string_view piece) {
    const size_t gap = findMarkup(text, "&&");
    gap == std::string::npos ? text.append(piece) : text.replace(gap, 3, piece);
}

void appendPhrase(std::string& text, const sim::Phrase& phrase, const assets::Library& library) {
    constexpr std::array marks{sim::Phrase::plainMark, sim::Phrase::keyMark};
    for (std::string_view rest = phrase.marked(); !rest.empty();) {
        const size_t end = std::min(rest.find_first_of({marks.data(), marks.size()}, 1), rest.size());
        const std::string_view piece = rest.substr(1, end - 1);
        const std::string_view local =
            rest[0] == sim::Phrase::keyMark ? assets::localized(library, piece) : piece;
        local == piece ? appendPiece(text, piece) : appendPiece(text, base::toUtf8(local));
        rest.remove_prefix(end);
    }
}

void nameKeys(std::string& text, const BoundKeys& keys) {
    const auto named = std::to_array<std::pair<std::string_view, const std::string*>>({
        {"+activate", &keys.use},
        {"+usereload", &keys.use},
        {"+gostand", &keys.jump},
        {"+frag", &keys.frag},
        {"+smoke", &keys.special},
        {"+holdbreath", &keys.breath},
        {"+breath_sprint", &keys.breath},
    });
    for (size_t open = text.find("[{"); open != std::string::npos; open = text.find("[{", open + 1)) {
        const size_t close = text.find("}]", open);
        if (close == std::string::npos) break;
        const std::string action = base::toLower(text.substr(open + 2, close - open - 2));
        const auto* known = std::ranges::find(named, action, [](const auto& entry) { return entry.first; });
        const bool isBound = known != named.end() && !known->second->empty();
        text.replace(open, close + 2 - open,
                     isBound ? *known->second : action.substr(action.starts_with('+') ? 1 : 0));
    }
    if (findMarkup(text, "&&") != std::string::npos) appendPiece(text, keys.use);
}

float markedWidth(const Canvas& canvas, std::string_view text, const TextStyle& style) {
    float widest = 0;
    while (!text.empty()) widest = std::max(widest, lineWidth(canvas, takeLine(text), style));
    return widest;
}

void drawMarked(Canvas& canvas, Vec2 at, std::string_view text, const TextStyle& style) {
    const float share = style.align == Align::Left ? 0 : style.align == Align::Centre ? 0.5F : 1;
    char code = '7';
    for (; !text.empty(); at.y += style.size) {
        const std::string_view line = takeLine(text);
        float x = at.x - share * lineWidth(canvas, line, style);
        forEachRun(line, code, [&](std::string_view run, char now) {
            const auto index = static_cast<size_t>(now - '0');
            const Vec4 colour =
                index < codeColours.size() ? Vec4{codeColours[index], style.colour.w} : style.colour;
            x += canvas.text({x, at.y}, run, {.size = style.size, .colour = colour});
        });
    }
}

}  // namespace oiw::ui
