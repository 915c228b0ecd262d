#include "ui/kit_panel.h"

#include "sim/kit.h"
#include "ui/prompts.h"
#include "ui/wording.h"

namespace oiw::ui {
namespace {

struct RoundStyle {
    Picture picture = Picture::Bullet;
    Vec2 size{0};
    Vec2 step{0};
    int perRow = 0;
    int most = 0;
};

std::optional<RoundStyle> roundStyleOf(const assets::Weapon& weapon) {
    using enum assets::AmmoCounter;
    switch (weapon.hud.ammoCounter) {
    case None: return {};
    case ShortMagazine: return RoundStyle{Picture::RifleBullet, {44, 11}, {46, 10}, 5, 10};
    case Shotgun: return RoundStyle{Picture::Shell, {24, 12}, {27, 12}, 9, 9};
    case Rocket: return RoundStyle{Picture::Rocket, {72, 18}, {76, 0}, 3, 3};
    case Belt: return RoundStyle{Picture::BeltBullet, {10, 5}, {10, 5}, 25, 100};
    case AltWeapon: return RoundStyle{Picture::Shell, {30, 18}, {34, 0}, 7, 7};
    default: return RoundStyle{Picture::Bullet, {7.5F, 15}, {weapon.clipSize > 32 ? 5 : 8, 0}, 50, 50};
    }
}

// A picture for each round, or for several of a large clip.
void drawRounds(Canvas& canvas, const Moment& moment, const assets::Weapon& weapon, int rounds, Vec2 right,
                Vec4 colour) {
    const std::optional<RoundStyle> style = roundStyleOf(weapon);
    if (!style) return;
    const int count = glm::min(weapon.clipSize, style->most);
    const int lastRow = (count - 1) / style->perRow;
    const Vec2 first = right - Vec2{style->size.x, static_cast<float>(lastRow) * style->step.y} / 2.0F;
    for (int index = 0; index < count; ++index) {
        const bool loaded = int64_t{index} * weapon.clipSize < int64_t{rounds} * count;
        const int row = index / style->perRow;
        canvas.picture(moment.art[style->picture], first + Vec2{-(index % style->perRow), row} * style->step,
                       style->size, loaded ? colour : faded(colours::plain, 0.16F));
    }
}

// In the place of the rounds of a weapon that never runs out.
void drawHeat(Canvas& canvas, const sim::Carried& held, Vec2 corner) {
    constexpr Vec2 bar{220, 8};
    const Vec4 colour = held.overheated ? colours::hostile : colours::plain;
    const Vec2 at = corner - Vec2{12 + bar.x, 19};
    canvas.text(corner - Vec2{12, 46}, held.overheated ? "TOO HOT" : "HEAT",
                {.colour = colour, .align = Align::Right});
    canvas.fill(at, bar, faded(colours::plain, 0.16F));
    canvas.fill(at, {bar.x * held.heat / sim::maxHeat, bar.y}, colour);
}

void drawAmmunition(Canvas& canvas, const Moment& moment, Vec2 corner) {
    const sim::WeaponState& gun = moment.own.state.weapon;
    const sim::Carried& held = gun.held();
    const assets::Weapon& weapon = moment.level.weapons[held.weapon];
    const bool clipOnly = weapon.type == assets::WeaponType::Grenade;
    const bool low =
        static_cast<float>(held.clip) <= weapon.hud.lowAmmoFraction * static_cast<float>(weapon.clipSize);
    const Vec4 colour = low ? colours::hostile : colours::plain;
    canvas.picture(moment.art[Picture::Shade], corner - gaugeSize * 0.5F, gaugeSize * Vec2{-1, 1},
                   faded(colours::panel, 0.6F));

    const Icon& icon = moment.art.weapons[held.weapon].killIcon;
    canvas.picture(icon.material, corner - Vec2{186, 49}, icon.size * 1.3F, faded(colours::plain, 0.8F));
    if (weapon.heat.builds && weapon.unlimitedAmmo) {
        drawHeat(canvas, held, corner);
        return;
    }

    Vec2 at = corner - Vec2{12, 50};
    if (!clipOnly && !weapon.hud.hidesReserveAmmo) {
        at.x -= 7 + canvas.text(at + Vec2{0, 7}, Label{"/ {}", held.reserve},
                                {.colour = held.reserve == 0 ? colours::hostile : colours::quiet,
                                 .align = Align::Right});
    }
    canvas.text(at, Label{"{}", held.clip}, {.size = 44, .colour = colour, .align = Align::Right});
    drawRounds(canvas, moment, weapon, held.clip, corner - Vec2{12, 15}, colour);

    if (!low || clipOnly || gun.reloading() || gun.weapon != held.weapon) return;
    const std::string_view advice = held.reserve > 0 ? "RELOAD" : held.clip > 0 ? "LOW AMMO" : "NO AMMO";
    canvas.text(placeOfPrompt(canvas) - Vec2{0, 32}, advice,
                {.colour = held.reserve > 0 ? colours::own : colours::hostile, .align = Align::Centre});
}

// From right to left, each with its key over it.
void drawPouches(Canvas& canvas, const Moment& moment, const BoundKeys& keys, Vec2 at) {
    const sim::WeaponState& gun = moment.own.state.weapon;
    const auto pouch = [&](sim::Holster holster, std::string_view key) {
        const sim::Carried& carried = gun[holster];
        if (!carried.exists()) return;
        const int count = carried.clip + carried.reserve;
        const Vec4 colour =
            faded(gun.holster == holster ? colours::own : colours::plain, count > 0 ? 1 : 0.35F);
        const Icon& icon = moment.art.weapons[carried.weapon].kitIcon;
        canvas.fill(at - Vec2{72, 17}, {72, 34}, faded(colours::panel, 0.6F));
        canvas.picture(icon.material, at - Vec2{39, 0}, icon.size * (30 / icon.size.x), colour);
        if (!moment.level.weapons[carried.weapon].unlimitedAmmo)
            canvas.text(at - Vec2{7, 0}, Label{"{}", count}, {.colour = colour, .align = Align::Right});
        if (key.size() <= 2 || keys.pad)
            canvas.text(at - Vec2{keys.pad ? 80 : 68, 7}, key, {.size = 15, .colour = colours::quiet});
        at.x -= 76;
    };
    pouch(sim::Holster::Frag, keys.frag);
    pouch(sim::Holster::Special, keys.special);
    pouch(sim::equipmentOf(gun), keys.equipment);
}

// Left of the ammunition: the streak that is held, and the bomb. Hardcore has only the bomb.
void drawRewards(Canvas& canvas, const Moment& moment, const BoundKeys& keys, Vec2 at) {
    constexpr Vec2 tile{52};
    const auto reward = [&](Picture picture, std::string_view key) {
        canvas.fill(at - tile, tile, faded(colours::panel, 0.6F));
        canvas.picture(moment.art[picture], at - tile / 2.0F, Vec2{42}, colours::own);
        if (key.size() <= 2 || keys.pad)
            canvas.text(at - tile + Vec2{4, 10}, key, {.size = 15, .colour = colours::plain});
        at.x -= tile.x + 4;
    };
    const sim::Bomb& bomb = moment.shown.match.bomb;
    if (moment.own.streak != sim::Streak::None && !moment.hardcore())
        reward(pictureOf(moment.own.streak), keys.streak);
    if (bomb.state == sim::BombState::Carried && bomb.carrier == moment.player.slot)
        reward(Picture::CarriedBomb, "");
}

}  // namespace

void KitPanel::advance(const sim::PlayerState& state, float seconds) {
    sinceSpawn_ = state.alive && alive_ && state.perks == perks_ ? sinceSpawn_ + seconds : 0;
    sinceSwitch_ = state.alive && state.weapon.held().weapon == held_ ? sinceSwitch_ + seconds : 0;
    alive_ = state.alive;
    perks_ = state.perks;
    held_ = state.weapon.held().weapon;
}

void KitPanel::drawPerks(Canvas& canvas, const Moment& moment, Vec2 at) const {
    const float opacity = opacityAt(sinceSpawn_, 5, 0.6F);
    for (size_t perk = sim::perkNames.size(); perk-- > 0;) {
        if (!perks_.has(static_cast<sim::Perk>(perk))) continue;
        canvas.picture(moment.art.perks[perk], at - Vec2{18, 0}, Vec2{36}, faded(Vec4{1}, opacity));
        canvas.text(at - Vec2{44, 0}, sim::perkNames[perk].title,
                    {.colour = faded(colours::plain, opacity), .align = Align::Right});
        at.y -= 40;
    }
}

void KitPanel::draw(Canvas& canvas, const Moment& moment, const BoundKeys& keys) const {
    const sim::PlayerState& state = moment.own.state;
    const Vec2 corner = canvas.size() - margin;
    drawRewards(canvas, moment, keys, corner - Vec2{moment.hardcore() ? 0 : gaugeSize.x - 20, 0});
    if (moment.hardcore() || state.carriage == sim::Carriage::Mounted || !state.weapon.held().exists())
        return;
    const sim::Carried& held = state.weapon.held();
    drawAmmunition(canvas, moment, corner);
    drawPouches(canvas, moment, keys, corner - Vec2{0, gaugeSize.y + 21});
    canvas.text(corner - Vec2{2, gaugeSize.y + 55},
                Label{"{}{}{}", moment.art.weapons[held.weapon].name, held.variant != 0 ? " " : "",
                      sim::variants()[held.variant].name},
                {.colour = faded(colours::plain, opacityAt(sinceSwitch_, 3, 0.6F)),
                 .align = Align::Right,
                 .maxWidth = gaugeSize.x});
    drawPerks(canvas, moment, corner - Vec2{0, gaugeSize.y + 94});
}

}  // namespace oiw::ui
