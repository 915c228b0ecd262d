#include "client/career/spinner.h"

#include <algorithm>
#include <utility>

namespace oiw::client::career {
namespace {

constexpr float degreesPerUnit = 0.9F;
constexpr float degreesPerArrow = 20;
constexpr float degreesPerStickRepeat = 5;

// In the order of menu::Step.
constexpr std::array<Vec2, 4> arrowTurns{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
constexpr std::array<std::string_view, 4> stickKeys{"RSTICK_UP", "RSTICK_DOWN", "RSTICK_LEFT",
                                                    "RSTICK_RIGHT"};

}  // namespace

void Spinner::turn(Vec2 degrees) {
    angles_ = {wrapDegrees(angles_.x + degrees.x),
               std::clamp(angles_.y + degrees.y, -mostPitch_, mostPitch_)};
}

bool Spinner::takeStick(const menu::Touch& touch) {
    const auto* key = std::ranges::find(stickKeys, touch.key);
    if (touch.kind != menu::Touch::Kind::Key || key == stickKeys.end()) return false;
    turn(arrowTurns.at(key - stickKeys.begin()) * degreesPerStickRepeat);
    return true;
}

bool Spinner::touch(const menu::Touch& touch) {
    using enum menu::Touch::Kind;
    if (touch.kind == Drag) turn((touch.place - pointer_) * degreesPerUnit);
    if (touch.kind == Press || touch.kind == Drag) {
        pointer_ = touch.place;
        held_ = false;
        return true;
    }
    if (touch.kind != Step) return takeStick(touch);
    if (touch.step == menu::Step::Back) return std::exchange(held_, false);
    if (touch.step == menu::Step::Accept) {
        held_ = !held_;
        return true;
    }
    if (held_) turn(arrowTurns.at(static_cast<size_t>(touch.step)) * degreesPerArrow);
    return held_;
}

void Spinner::paint(const Easel& easel) {
    held_ = held_ && easel.hasFocus();
    if (!easel.hasFocus()) return;
    const Vec2 size = easel.size();
    outline(easel, Vec2{0}, size, held_ ? ink::accent : Vec4{Vec3{ink::accent}, 0.45F});
    easel.text({size.x / 2, size.y - 11}, held_ ? "Arrows turn it" : "Drag to turn", type::small,
               held_ ? ink::accent : ink::quiet, Align::Centre, size.x - 8);
}

}  // namespace oiw::client::career
