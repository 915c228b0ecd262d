// What the career's owner-draws paint with. The colours and sizes are those of content/menus/style.inc.
#pragma once

#include <string>

#include "client/ink.h"
#include "menu/widget.h"

namespace oiw::client::career {

using menu::Easel;
using Align = Easel::Align;

namespace type {
inline constexpr float small = 0.26F;
inline constexpr float body = 0.28F;
inline constexpr float large = 0.38F;
inline constexpr float heading = 0.6F;
}  // namespace type

void outline(const Easel& easel, Vec2 corner, Vec2 size, Vec4 colour, float thickness = 1);
// `share` is from 0 to 1.
void progressBar(const Easel& easel, Vec2 corner, Vec2 size, float share, Vec4 colour = ink::accent);
// Small text, parted at spaces. `at` is level with the first line. Returns the level of the line after the
// last.
float paragraph(const Easel& easel, Vec2 at, float width, std::string_view text, Vec4 colour = ink::quiet,
                Align align = Align::Left);
// A large figure under a small caption, on a pane.
void figureTile(const Easel& easel, Vec2 corner, Vec2 size, std::string_view caption,
                std::string_view figure);

// "12,345"
std::string grouped(int64_t number);
// "1 kill", "2 kills"
std::string counted(int64_t number, std::string_view one, std::string_view several = {});
// In local time: "25 Dec 2026, 21:05"
std::string dateOf(int64_t secondsSince1970);
// "3h 05m", or "4m 20s"
std::string timeSpent(int64_t seconds);
// "1.25". Nothing divides as one would.
std::string ratio(int64_t above, int64_t below);
float shareOf(int64_t part, int64_t whole);

}  // namespace oiw::client::career
