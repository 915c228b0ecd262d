#include "ui/lock_sight.h"

#include <algorithm>

#include "sim/arsenal.h"
#include "ui/prompts.h"

namespace oiw::ui {
namespace {

void drawBrackets(Canvas& canvas, Vec2 middle, Vec2 reach, float arm, Vec4 colour) {
    constexpr float thickness = 2;
    for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        const Vec2 corner = middle + side * reach;
        for (const Vec2 size : {Vec2{arm, thickness}, Vec2{thickness, arm}})
            canvas.fillOutlined(glm::min(corner, corner - side * size), size, colour);
    }
}

}  // namespace

void drawSightScreen(Canvas& canvas, const Moment& moment) {
    const assets::Weapon& weapon = moment.weapon();
    const sim::PlayerState& state = moment.own.state;
    if (weapon.sights.overlayInterface != assets::OverlayInterface::Javelin || sim::hasScope(weapon) ||
        !state.alive || state.weapon.aim < 1)
        return;
    const Vec2 middle = canvas.centre();
    const Vec2 reach = glm::min(middle * 0.85F, Vec2{400, 270});
    const Vec2 margin = middle - reach;
    const Vec4 housing = faded(colours::panel, 0.9F);
    canvas.fill({0, 0}, {canvas.size().x, margin.y}, housing);
    canvas.fill({0, middle.y + reach.y}, {canvas.size().x, margin.y}, housing);
    canvas.fill({0, margin.y}, {margin.x, 2 * reach.y}, housing);
    canvas.fill({middle.x + reach.x, margin.y}, {margin.x, 2 * reach.y}, housing);
    canvas.fill(margin, 2.0F * reach, {0.2F, 0.6F, 0.3F, 0.12F});

    constexpr Vec4 ink{0.6F, 1, 0.65F, 0.9F};
    constexpr float gap = 90;
    constexpr float length = 70;
    drawBrackets(canvas, middle, reach - 14.0F, 36, ink);
    for (const float start : {-gap - length, gap})
        canvas.fillOutlined(middle + Vec2{start, -1}, {length, 2}, ink);
    canvas.fillOutlined(middle + Vec2{-1, -gap - length}, {2, length}, ink);
    canvas.fillOutlined(middle - 2.0F, Vec2{4}, ink);
}

std::string_view captionOfLock(const sim::OwnView& own, const assets::Weapon& weapon) {
    const sim::WeaponState& gun = own.state.weapon;
    if (!weapon.projectile.locksOn || gun.held().clip == 0) return {};
    switch (own.lock.stage) {
    case sim::LockStage::Locked: return "LOCKED";
    case sim::LockStage::Seeking: return "Locking on";
    case sim::LockStage::TooClose: return "Too close to lock on";
    case sim::LockStage::None: break;
    }
    if (!sim::firesOnlyLocked(weapon) || (gun.aim < 1 && (own.state.heldButtons & sim::button::attack) == 0))
        return {};
    return sim::attacksFromAbove(weapon) ? "Aim at a far place or an enemy helicopter to lock on"
                                         : "Aim at an enemy helicopter to lock on";
}

void drawLock(Canvas& canvas, const Moment& moment) {
    const std::string_view caption = captionOfLock(moment.own, moment.weapon());
    if (caption.empty()) return;
    const sim::Lock& lock = moment.own.lock;
    const Vec4 colour = lock.stage == sim::LockStage::Locked    ? moment.palette().hostile
                        : lock.stage == sim::LockStage::Seeking ? colours::own
                                                                : colours::plain;
    // Above any prompt, also on a half of the screen.
    const Vec2 line{canvas.centre().x, std::min(canvas.centre().y + 96, placeOfPrompt(canvas).y - 34)};
    const TextStyle style{.colour = colour, .align = Align::Centre};
    drawBand(canvas, moment.art, line, {canvas.width(caption, style) + 120, 28}, 0.8F);
    canvas.text(line, caption, style);

    const std::optional<sim::Helicopter>& craft = moment.shown.match.helicopter;
    if (lock.stage < sim::LockStage::Seeking || (lock.onHelicopter && !craft)) return;
    constexpr float widest = 72;
    const std::optional<Vec2> at =
        project(canvas, moment, craft && lock.onHelicopter ? craft->origin : lock.place, Vec2{widest});
    const float done =
        std::min(static_cast<float>(lock.soughtMs) / static_cast<float>(std::max(lock.wholeMs, 1)), 1.0F);
    if (at) drawBrackets(canvas, *at, Vec2{glm::mix(widest, 30.0F, done)}, 14, colour);
}

}  // namespace oiw::ui
