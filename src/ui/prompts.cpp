#include "ui/prompts.h"

#include "sim/posture.h"
#include "ui/wording.h"

namespace oiw::ui {
namespace {

void drawLastStand(Canvas& canvas, const Moment& moment) {
    constexpr Vec2 bar{200, 6};
    const Vec2 at = canvas.centre() - Vec2{0, 150};
    const auto wholeMs = static_cast<float>(glm::max(sim::toMs(moment.tuning().lastStandTime), 1));
    const float left = glm::min(static_cast<float>(moment.own.downedMs) / wholeMs, 1.0F);
    canvas.fill(at - Vec2{110, 23}, {220, 59}, faded(colours::panel, 0.55F));
    canvas.picture(moment.art.perks[static_cast<size_t>(sim::Perk::LastStand)], at + Vec2{-85, 0}, Vec2{30});
    canvas.text(at + Vec2{-62, 0}, "LAST STAND", {.colour = colours::plain});
    canvas.text(at + Vec2{100, 0}, Label{"{}", wholeSeconds(moment.own.downedMs)},
                {.size = 30, .colour = colours::hostile, .align = Align::Right});
    canvas.fillOutlined(at + Vec2{-100, 21}, bar, faded(colours::panel, 0.6F));
    canvas.fill(at + Vec2{-100, 21}, {bar.x * left, bar.y}, colours::hostile);
}

}  // namespace

std::optional<Prompt> promptOf(const Moment& moment, const BoundKeys& keys) {
    const sim::OwnView& own = moment.own;
    const sim::PlayerState& state = own.state;
    const auto icon = [&](Picture picture) { return Icon{moment.art[picture], Vec2{30}}; };
    const std::string_view press = keys.pad ? "Hold" : "Press";
    const bool canUse = !keys.use.empty();
    if (own.use == sim::UseKind::ThrowBack && !keys.frag.empty())
        return Prompt{Label{"Press {} to throw it back", keys.frag}, icon(Picture::ThrowBack)};
    if (state.carriage == sim::Carriage::Downed && canUse)
        return Prompt{Label{"Hold {} to end Last Stand", keys.use}};
    if (state.carriage == sim::Carriage::Mounted && canUse)
        return Prompt{Label{"Press {} to leave the gun", keys.use}};
    if ((own.use == sim::UseKind::Plant || own.use == sim::UseKind::Defuse) && canUse) {
        return Prompt{
            Label{"Hold {} to {} the bomb", keys.use, own.use == sim::UseKind::Plant ? "plant" : "defuse"},
            icon(Picture::CarriedBomb)};
    }
    if (state.hint == sim::MoveHint::NoRoomToLie) return Prompt{Label{"No room to lie down"}};
    if (state.hint == sim::MoveHint::NoRoomToRise) return Prompt{Label{"No room to get up"}};
    if (own.use == sim::UseKind::Mount && canUse)
        return Prompt{Label{"{} {} to use the gun", press, keys.use}, icon(Picture::Use)};
    if (own.use == sim::UseKind::PickUp && canUse) {
        const WeaponArt& found = moment.art.weapons[own.useWeapon];
        return Prompt{Label{"{} {} to pick up {}", press, keys.use, found.name}, found.killIcon};
    }
    if (state.weapon.bipod == sim::BipodState::Offered && !keys.aim.empty())
        return Prompt{Label{"Press {} to deploy the bipod", keys.aim}};
    if (state.hint == sim::MoveHint::Mantle && !keys.jump.empty())
        return Prompt{Label{"Hold {} to climb", keys.jump}, icon(Picture::Mantle)};
    const bool scoped = state.weapon.aim == 1 && sim::hasScope(moment.weapon());
    if (scoped && state.weapon.breathMs == 0 && sim::hasVariableZoom(moment.weapon()) &&
        !keys.melee.empty() && !keys.breath.empty())
        return Prompt{Label{"{}: zoom    {}: hold your breath", keys.melee, keys.breath}};
    if (scoped && state.weapon.breathMs == 0 && !keys.breath.empty())
        return Prompt{Label{"Hold {} to hold your breath", keys.breath}};
    return {};
}

std::optional<Work> workOf(const Moment& moment) {
    const sim::MatchState& match = moment.shown.match;
    const sim::PlayerState& state = moment.own.state;
    if (state.working)
        return Work{Label{"{}", match.bomb.state == sim::BombState::Planted ? "Defusing" : "Planting"},
                    moment.own.workDone};
    if (state.carriage == sim::Carriage::Downed || !match.inPlay()) return {};
    for (size_t index = 0; index < match.siteCount; ++index) {
        const sim::Objective& site = match.sites[index];
        const bool taking = site.taker == moment.player.team;
        if (!site.active || (!taking && !site.contested) ||
            !sim::isInside(site, state.origin, sim::hullOf(state.stance), moment.level))
            continue;
        if (site.contested) return Work{Label{"Contested"}, site.progress(), true};
        const bool destroys = match.mode == sim::Mode::Headquarters && site.owner;
        return Work{
            Label{"{} {}", destroys ? "Destroying" : "Capturing", std::string_view{placeName(match, index)}},
            site.progress()};
    }
    return {};
}

Vec2 placeOfPrompt(const Canvas& canvas) {
    return {canvas.centre().x,
            glm::min(canvas.centre().y + 160, canvas.size().y - margin - gaugeSize.y - 19)};
}

void drawPrompt(Canvas& canvas, const Moment& moment, const BoundKeys& keys) {
    if (moment.own.state.carriage == sim::Carriage::Downed) drawLastStand(canvas, moment);
    if (const std::optional<Work> work = workOf(moment)) {
        const Vec2 at = canvas.centre() + Vec2{0, 76};
        drawBand(canvas, moment.art, at - Vec2{0, 11}, {400, 48}, 0.5F);
        if (work->contested) canvas.fill(at - Vec2{112, 33}, {224, 26}, {0.55F, 0.08F, 0.05F, 0.92F});
        canvas.text(at - Vec2{0, 20}, work->text, {.colour = colours::plain, .align = Align::Centre});
        drawBar(canvas, moment.art, at, {220, 8}, work->done,
                work->contested ? moment.palette().hostile : moment.palette().friendly);
    }
    const std::optional<Prompt> prompt = promptOf(moment, keys);
    if (!prompt || moment.hardcore() || moment.own.state.working) return;
    const TextStyle style{.colour = colours::plain, .maxWidth = 420};
    const float iconWidth = prompt->icon ? prompt->icon->size.x + 10 : 0;
    const float width = canvas.width(prompt->text, style) + iconWidth;
    const Vec2 at = placeOfPrompt(canvas) - Vec2{width / 2, 0};
    canvas.fill(at - Vec2{12, 17}, {width + 24, 34}, faded(colours::panel, 0.45F));
    if (prompt->icon)
        canvas.picture(prompt->icon->material, at + Vec2{iconWidth / 2 - 5, 0}, prompt->icon->size);
    canvas.text(at + Vec2{iconWidth, 0}, prompt->text, style);
}

}  // namespace oiw::ui
