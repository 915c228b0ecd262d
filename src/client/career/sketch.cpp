#include "client/career/sketch.h"

#include <algorithm>

#include <fmt/chrono.h>

#include "base/text.h"

namespace oiw::client::career {

void outline(const Easel& easel, Vec2 corner, Vec2 size, Vec4 colour, float thickness) {
    easel.fill(corner, {size.x, thickness}, colour);
    easel.fill(corner + Vec2{0, size.y - thickness}, {size.x, thickness}, colour);
    easel.fill(corner, {thickness, size.y}, colour);
    easel.fill(corner + Vec2{size.x - thickness, 0}, {thickness, size.y}, colour);
}

void progressBar(const Easel& easel, Vec2 corner, Vec2 size, float share, Vec4 colour) {
    easel.fill(corner, size, ink::rule);
    easel.fill(corner, {size.x * std::clamp(share, 0.0F, 1.0F), size.y}, colour);
}

float paragraph(const Easel& easel, Vec2 at, float width, std::string_view text, Vec4 colour, Align align) {
    constexpr float leading = 14.5F;
    std::string line;
    const auto endLine = [&] {
        easel.text(at, line, type::small, colour, align, width);
        line.clear();
        at.y += leading;
    };
    for (const std::string_view word : base::words(text)) {
        if (!line.empty() && easel.width(fmt::format("{} {}", line, word), type::small) > width) endLine();
        line.append(line.empty() ? "" : " ").append(word);
    }
    if (!line.empty()) endLine();
    return at.y;
}

void figureTile(const Easel& easel, Vec2 corner, Vec2 size, std::string_view caption,
                std::string_view figure) {
    easel.fill(corner, size, ink::pane);
    easel.text(corner + Vec2{10, size.y / 2 - 11}, caption, type::small, ink::quiet, Align::Left,
               size.x - 14);
    easel.text(corner + Vec2{10, size.y / 2 + 8}, figure, 0.44F, ink::plain, Align::Left, size.x - 14);
}

std::string grouped(int64_t number) {
    std::string digits = std::to_string(number);
    for (ptrdiff_t at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) digits.insert(at, 1, ',');
    return digits;
}

std::string counted(int64_t number, std::string_view one, std::string_view several) {
    if (number != 1 && several.empty()) return fmt::format("{} {}s", grouped(number), one);
    return fmt::format("{} {}", grouped(number), number == 1 ? one : several);
}

std::string dateOf(int64_t secondsSince1970) {
    constexpr int64_t year3000 = 32503680000;
    return fmt::format("{:%d %b %Y, %H:%M}",
                       fmt::localtime(std::clamp<int64_t>(secondsSince1970, 0, year3000)));
}

std::string timeSpent(int64_t seconds) {
    if (seconds / 3600 >= 100) return grouped(seconds / 3600) + "h";
    return seconds >= 3600 ? fmt::format("{}h {:02}m", seconds / 3600, seconds / 60 % 60)
                           : fmt::format("{}m {:02}s", seconds / 60, seconds % 60);
}

std::string ratio(int64_t above, int64_t below) {
    return fmt::format("{:.2f}", shareOf(above, below));
}

float shareOf(int64_t part, int64_t whole) {
    return static_cast<float>(static_cast<double>(part) / static_cast<double>(std::max<int64_t>(whole, 1)));
}

}  // namespace oiw::client::career
