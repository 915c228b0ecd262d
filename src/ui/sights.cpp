#include "ui/sights.h"

#include <algorithm>

#include "sim/aiming.h"
#include "ui/banners.h"

namespace oiw::ui {
namespace {

bool inSight(const Moment& moment, Vec3 point) {
    return !moment.level.collision.blocks(moment.camera.origin, point, assets::contents::blocksSight) &&
           !sim::smokeHides(moment.shown.things, moment.camera.origin, point);
}

const sim::PlayerView* playerAimedAt(const Moment& moment) {
    const Vec3 eye = moment.camera.origin;
    const Vec3 forward = moment.camera.axes.forward;
    const sim::PlayerView* nearest = nullptr;
    float distance = 2000;
    for (const sim::PlayerView& other : moment.shown.players) {
        if (!other.alive || other.slot == moment.player.slot) continue;
        const auto hit = moment.level.anatomy.hit(other, eye, forward, false);
        if (!hit || hit->distance >= distance) continue;
        nearest = &other;
        distance = hit->distance;
    }
    return nearest != nullptr && inSight(moment, eye + forward * distance) ? nearest : nullptr;
}

void drawReticle(Canvas& canvas, const Moment& moment, Vec4 ink) {
    constexpr float unit = 1.5F;  // weapon files measure on a screen 480 high
    const sim::PlayerState& state = moment.own.state;
    const assets::WeaponHud& figures = moment.weapon().hud;
    const WeaponArt& art = moment.weaponArt();
    if (art.reticleCentre) {
        // It swells with each second that a grenade cooks.
        const float beat = static_cast<float>(state.weapon.fuseMs % 1000) / 1000;
        const float size = static_cast<float>(std::clamp(figures.reticleCentreSize, 0, 256)) * unit;
        canvas.picture(*art.reticleCentre, canvas.centre(), Vec2{size * (1 + 0.6F * beat * beat)}, ink);
    }
    if (!art.reticleSide) return;
    const float size = static_cast<float>(std::clamp(figures.reticleSideSize, 0, 64)) * unit;
    const float spread = glm::min(sim::spreadDegrees(state, moment.weapon(), moment.tuning()), 60.0F);
    const float cone = focalLength(canvas, moment.camera) * sinDegrees(spread) / cosDegrees(spread);
    const float gap = glm::min(glm::max(cone, static_cast<float>(figures.reticleMinOffset) * unit),
                               canvas.centre().y - size);
    for (const float degrees : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const Vec2 way{sinDegrees(degrees), -cosDegrees(degrees)};
        canvas.picture(*art.reticleSide, canvas.centre() + way * (gap + size / 2), Vec2{size}, ink, degrees);
    }
}

struct NameTag {
    std::string_view name;
    Vec2 at{0};
    float distance = 0;
    float width = 0;
};

constexpr float farthestName = 1600;
constexpr float nameWidth = 150;

// In a crowd, a name gives way to that of someone nearer.
void drawNameTags(Canvas& canvas, std::span<NameTag> tags, Vec4 colour) {
    constexpr Vec2 clearance{6, 17};
    std::ranges::sort(tags, {}, &NameTag::distance);
    size_t shown = 0;
    for (NameTag tag : tags) {
        const TextStyle style{.size = 15,
                              .colour = faded(colour, opacityAt(tag.distance, farthestName, 300)),
                              .align = Align::Centre,
                              .maxWidth = nameWidth};
        tag.width = canvas.width(tag.name, style);
        const auto covers = [&](const NameTag& nearer) {
            const Vec2 apart = glm::abs(nearer.at - tag.at);
            return apart.x < (nearer.width + tag.width) / 2 + clearance.x && apart.y < clearance.y;
        };
        if (std::ranges::any_of(tags.first(shown), covers)) continue;
        canvas.text(tag.at, tag.name, style);
        tags[shown++] = tag;
    }
}

}  // namespace

void drawCrosshair(Canvas& canvas, const Moment& moment) {
    const sim::PlayerState& state = moment.own.state;
    const bool climbing = state.carriage == sim::Carriage::Ladder || state.carriage == sim::Carriage::Mantle;
    if (state.sprinting || state.bodycam || climbing || state.working || moment.hardcore()) return;
    // Nobody can fire then, and a banner lies there.
    if (moment.shown.match.countdownMs > 0 || moment.shown.match.roundOver()) return;
    const sim::PlayerView* target = playerAimedAt(moment);
    const Vec4 colour = target != nullptr ? moment.colourOf(target->team) : colours::plain;
    if (target != nullptr && !moment.isFriend(*target) && moment.choices.aimedName &&
        bannerOpacity(moment.shown.match) == 0)
        canvas.text(canvas.centre() + Vec2{0, -96}, target->name,
                    {.size = 15, .colour = colour, .align = Align::Centre});
    if (!moment.choices.crosshair) return;
    drawReticle(canvas, moment,
                faded(colour, (1 - state.weapon.aim * 2.5F) * (state.weapon.reloading() ? 0.4F : 1)));
}

void drawTeamMates(Canvas& canvas, const Moment& moment) {
    const Vec4 colour = moment.palette().friendly;
    std::array<NameTag, sim::maxPlayers> tags;
    size_t named = 0;
    for (const sim::PlayerView& mate : moment.shown.players) {
        if (!mate.alive || !moment.isFriend(mate) || mate.slot == moment.player.slot) continue;
        const Vec3 head = mate.origin + Vec3{0, 0, mate.eyeHeight + 4};
        const auto at = project(canvas, moment, head + Vec3{0, 0, 10}, {nameWidth / 2, 36});
        if (!at) continue;

        const bool visible = inSight(moment, head);
        canvas.picture(moment.art[Picture::Friend], *at - Vec2{0, 8}, Vec2{visible ? 16.0F : 11.0F},
                       faded(colour, visible ? 1 : 0.4F));
        const float distance = glm::distance(head, moment.camera.origin);
        if (visible && moment.choices.friendlyNames && distance < farthestName && named < tags.size())
            tags[named++] = {mate.name, *at - Vec2{0, 23}, distance};
    }
    drawNameTags(canvas, std::span{tags}.first(named), colour);
}

}  // namespace oiw::ui
