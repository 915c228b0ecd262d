#include "ui/feedback.h"

#include <cmath>

#include "ui/wording.h"

namespace oiw::ui {
namespace {

constexpr float hitSeconds = 0.45F;
constexpr float woundSeconds = 2;
constexpr float pointsSeconds = 1.6F;

void copyName(const sim::Snapshot& shown, sim::Slot slot, std::string& name) {
    const sim::PlayerView* player = shown.player(slot);
    name = player != nullptr ? std::string_view{player->name} : "";
}

}  // namespace

void Feedback::advance(const sim::Snapshot& shown, sim::Slot slot, float seconds) {
    for (float* age : {&sinceHit_, &sinceKill_, &sincePoints_, &sinceAssist_}) *age += seconds;
    for (Wound& wound : wounds_) wound.age += seconds;
    for (const sim::Event& event : shown.events) note(event, shown, slot);

    const sim::PlayerView* player = shown.player(slot);
    const sim::OwnView* own = shown.ownView(slot);
    if (player == nullptr || own == nullptr) return;
    if (const int won = player->score.points - points_.value_or(player->score.points); won > 0) {
        pointsWon_ = won + (sincePoints_ < pointsSeconds ? pointsWon_ : 0);
        sincePoints_ = 0;
    }
    points_ = player->score.points;

    const float lost = own->state.alive ? 1 - static_cast<float>(own->health) /
                                                  static_cast<float>(sim::fullHealth(shown.match.tuning))
                                        : 0.35F;
    hurt_ = glm::max(lost, hurt_ * std::exp(-seconds * 4));
    if (!own->state.alive) wounds_.fill({});
}

void Feedback::note(const sim::Event& event, const sim::Snapshot& shown, sim::Slot slot) {
    if (event.kind == sim::EventKind::Damage) {
        if (event.actor == slot && event.target != slot) sinceHit_ = 0;
        if (event.target == slot && event.actor < sim::maxPlayers && event.damage > 0)
            wounds_[event.actor] = {event.from, 0};
    }
    if (event.kind == sim::EventKind::Notice && event.actor == slot) {
        if (event.notice == sim::Notice::HelicopterHit) sinceHit_ = 0;
        if (event.notice == sim::Notice::Assist) sinceAssist_ = 0;
    }
    if (event.kind != sim::EventKind::Kill) return;
    if (event.target == slot) {
        deathCause_ = event.cause;
        killerSlot_ = event.actor == slot ? sim::nobody : event.actor;
        copyName(shown, killerSlot_, killer_);
    } else if (event.actor == slot) {
        sinceKill_ = 0;
        copyName(shown, event.target, victim_);
    }
}

void Feedback::drawHurt(Canvas& canvas, const Moment& moment) const {
    if (hurt_ < 0.01F) return;
    // Close to death, it throbs like a pulse.
    constexpr int beatMs = 800;
    const float beat =
        0.5F + 0.5F * cosDegrees(static_cast<float>(moment.shown.timeMs() % beatMs) * 360 / beatMs);
    const float depth = 0.35F * glm::smoothstep(0.4F, 0.6F, hurt_);
    canvas.picture(moment.art[Picture::LowHealth], canvas.centre(), canvas.size(),
                   faded(Vec4{1}, glm::min(hurt_ * (0.5F + hurt_), 1.0F) * (1 - depth * (1 - beat))));
}

void Feedback::drawHits(Canvas& canvas, const Moment& moment) const {
    const Vec2 centre = canvas.centre();
    for (const Wound& wound : wounds_) {
        if (wound.age >= woundSeconds) continue;
        const float clockwise = bearingOf(moment.camera, wound.from);
        canvas.picture(moment.art[Picture::HitDirection],
                       centre + Vec2{sinDegrees(clockwise), -cosDegrees(clockwise)} * 140.0F, {170, 85},
                       faded(Vec4{1}, opacityAt(wound.age, woundSeconds, 1)), clockwise);
    }
    if (moment.own.state.bodycam) return;
    const bool killed = sinceKill_ < hitSeconds;
    // CoD4's scripts draw this picture twice as high as wide, with the middle of its upper half on the aim.
    const float side = (killed ? 44.0F : 36.0F) + 10 * opacityAt(sinceHit_, 0.1F, 0.1F);
    canvas.picture(
        moment.art[Picture::HitMarker], centre + Vec2{0, side / 2}, {side, 2 * side},
        faded(killed ? colours::hostile : colours::plain, opacityAt(sinceHit_, hitSeconds, 0.25F)));

    if (moment.hardcore()) return;
    canvas.text(centre + Vec2{62, -26}, "Assist",
                {.size = 15,
                 .colour = faded(colours::own, opacityAt(sinceAssist_, pointsSeconds, 0.4F)),
                 .align = Align::Centre});
    const float pop = opacityAt(sincePoints_, 0.12F, 0.12F);
    canvas.text(centre + Vec2{62, -52}, Label{"+{}", pointsWon_},
                {.size = 30 + 14 * pop,
                 .colour = faded(colours::own, opacityAt(sincePoints_, pointsSeconds, 0.4F)),
                 .align = Align::Centre});
    canvas.text(centre + Vec2{0, 104}, Label{"Killed {}", victim_},
                {.colour = faded(colours::plain, opacityAt(sinceKill_, 2, 0.4F)), .align = Align::Centre});
}

bool Feedback::drawDeath(Canvas& canvas, const Moment& moment, std::string_view respawnKey) const {
    if (moment.player.spectator) return false;
    const sim::PlayerView* killer = nullptr;
    const float opacity = glm::min(static_cast<float>(moment.own.deadMs) / 300, 1.0F);
    const Vec2 at{canvas.centre().x, canvas.size().y - 150};
    drawBand(canvas, moment.art, at, {680, 104}, 0.75F * opacity);

    const auto line = [&](float y, std::string_view text, float size, Vec4 colour) {
        canvas.text(at + Vec2{0, y}, text,
                    {.size = size, .colour = faded(colour, opacity), .align = Align::Centre});
    };
    if (!deathCause_) {
        line(-17, "Waiting to spawn", 30, colours::plain);
    } else if (killer_.empty()) {
        line(-17, deathCause_ == sim::DamageCause::Fall ? "You fell" : "You died", 30, colours::plain);
    } else {
        line(-34, "KILLED BY", 15, colours::quiet);
        line(-7, killer_, 30, moment.palette().hostile);
        const Vec2 corner = canvas.size() - playerCardSize - margin;  // where the gun's gauge was
        killer = moment.shown.player(killerSlot_);
        if (killer != nullptr) drawPlayerCard(canvas, moment.art.cards, corner, killer_, killer->card);
    }
    if (moment.own.respawnInMs < 0) {
        line(29, respawnWait(moment.shown.match), 20, colours::quiet);
    } else if (moment.own.mayRespawn && !respawnKey.empty()) {
        line(29, Label{"Press {} to respawn", respawnKey}, 20, colours::own);
    } else {
        line(29, Label{"Respawning in {}", wholeSeconds(moment.own.respawnInMs)}, 20, colours::quiet);
    }
    return killer != nullptr;
}

}  // namespace oiw::ui
