#include "client/eyesight.h"

#include "base/text.h"
#include "client/asset_names.h"
#include "formats/text/config.h"
#include "formats/text/optional_file.h"

namespace oiw::client {
namespace {

constexpr float gogglesSeconds = 0.5F;
constexpr float gogglesGrain = 0.07F;

// As in CoD4's scripts.
constexpr int leastShockingDamage = 11;
constexpr float blastShockSeconds = 0.5F;

// A file's blend time is that in which an old picture all but vanishes.
constexpr float smearsPerBlendTime = 4.6F;
constexpr float strongestAfterImage = 0.7F;
constexpr float widestKick = 0.1F;  // a tangent

// The one that the map's script starts with, or else the game's.
std::optional<assets::Vision> nightVisionOf(const assets::Library& library, const sim::Set& set) {
    const std::string named = fmt::format("vision/{}.vision", set.nameOf(set.atmosphere.nightVision));
    const auto vision = formats::readOptionalFile(library, named, formats::readVision);
    return vision ? vision : formats::readOptionalFile(library, names::nightVision, formats::readVision);
}

// 1 until the last `fadeSeconds`, and then down to 0.
float fadedOut(float left, float fadeSeconds) {
    return left < fadeSeconds ? glm::smoothstep(0.0F, fadeSeconds, left) : 1;
}

}  // namespace

Eyesight::Eyesight(const assets::Library& library, const sim::Level& level, std::string_view map,
                   const render::MaterialSource& materials)
    : library_{&library},
      level_{&level},
      mapVision_{
          formats::readOptionalFile(library, fmt::format("vision/{}.vision", map), formats::readVision)},
      nightVision_{nightVisionOf(library, level.set)},
      gogglesMaterial_{materials(names::goggles)} {}

void Eyesight::advance(const sim::Snapshot& shown, sim::Slot slot, bool wantsGoggles, float seconds) {
    const sim::OwnView* own = slot != sim::nobody ? shown.ownView(slot) : nullptr;
    if (own == nullptr || !own->state.alive || shown.match.ended()) {
        goggles_ = 0;
        shock_.reset();
        return;
    }
    goggles_ = glm::clamp(goggles_ + (wantsGoggles ? seconds : -seconds) / gogglesSeconds, 0.0F, 1.0F);
    if (seconds > 0) ++frames_;
    shockAge_ += seconds;
    shockLeft_ -= seconds;
    if (shockLeft_ <= 0) shock_.reset();
    feel(shown, slot, own->state);
}

void Eyesight::feel(const sim::Snapshot& shown, sim::Slot slot, const sim::PlayerState& state) {
    if (state.flashedMs > 0) {
        shock(names::flashShock, static_cast<float>(state.flashedMs) / 1000);
        return;
    }
    if (state.stunnedMs > 0) shock(names::stunShock, static_cast<float>(state.stunnedMs) / 1000);
    for (const sim::Note& note : shown.staging.notes) {
        if (note.kind != sim::Note::Kind::Shock || note.audience != slot ||
            note.timeMs <= shown.staging.nowMs)
            continue;
        shock(fmt::format("shock/{}.shock", level_->set.nameOf(note.name)),
              static_cast<float>(note.timeMs - shown.staging.nowMs) / 1000);
    }
    for (const sim::Event& event : shown.events) {
        if (event.kind == sim::EventKind::Damage && event.target == slot &&
            event.cause == sim::DamageCause::Blast && event.damage >= leastShockingDamage)
            shock(names::blastShock, blastShockSeconds);
    }
}

void Eyesight::shock(std::string_view path, float seconds) {
    // The state's timers go by ticks, and the same shock seen again must not start anew.
    constexpr float slack = 0.1F;
    if (shock_ && seconds < shockLeft_ + slack) return;
    auto known = shocks_.find(path);
    if (known == shocks_.end())
        known =
            shocks_.emplace(path, formats::readOptionalFile(*library_, path, formats::readShellShock)).first;
    shock_ = known->second;
    shockLeft_ = seconds;
    shockAge_ = 0;
}

void Eyesight::applyShock(const assets::ShellShock& shock, render::View& view) const {
    if (base::equalsIgnoringCase(shock.screenType, "blurred")) {
        view.daze.smearSeconds =
            shock.blurBlendTime / smearsPerBlendTime * fadedOut(shockLeft_, shock.blurFadeTime);
    } else if (base::equalsIgnoringCase(shock.screenType, "flashed")) {
        view.daze.afterImage = strongestAfterImage * fadedOut(shockLeft_, std::max(shock.flashShotFadeTime,
                                                                                   shock.flashWhiteFadeTime));
    }
    // The head wanders: it takes a period to swing from one side to the other.
    const float phase = 180 * shockAge_ / std::max(shock.kickPeriod, 0.05F);
    const float degrees = atan2Degrees(glm::clamp(shock.kickRadius, 0.0F, widestKick), 1) *
                          fadedOut(shockLeft_, shock.kickFadeTime);
    const Angles kick{degrees * sinDegrees(phase), degrees * sinDegrees(phase * 0.62F), 0};
    view.camera.axes = (Transform{view.camera.axes} * Transform{toAxes(kick)}).axes;
}

void Eyesight::apply(render::View& view, std::vector<render::OverlayQuad>& overlay) const {
    if (!view.vision) view.vision = mapVision_;
    if (shock_) applyShock(*shock_, view);
    if (goggles_ == 0) return;

    const auto corners = render::rectangle({view.viewport.x, view.viewport.y}, view.viewport.size());
    if (goggles_ > 0.5F) {
        view.nightVision = true;
        view.vision = nightVision_;
        view.look.grain = std::max(view.look.grain, gogglesGrain);
        view.look.grainSeed = frames_;
        // A wide view gets dark sides rather than a stretched eyepiece.
        const Vec2 size = view.viewport.size();
        const float side = std::max(size.x - size.y * 16 / 9, 0.0F) / 2;
        overlay.push_back({.corners = render::rectangle(corners[0] + Vec2{side, 0}, size - Vec2{2 * side, 0}),
                           .material = gogglesMaterial_});
        for (const float x : {0.0F, size.x - side})
            overlay.push_back({render::rectangle(corners[0] + Vec2{x, 0}, {side, size.y}), {0, 0, 0, 1}});
    }
    const float darkness = glm::min(2.5F * glm::min(goggles_, 1 - goggles_), 1.0F);
    if (darkness > 0) overlay.push_back({.corners = corners, .colour = {0, 0, 0, darkness}});
}

}  // namespace oiw::client
