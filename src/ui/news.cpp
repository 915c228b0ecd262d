#include "ui/news.h"

#include <algorithm>
#include <utility>

#include "ui/banners.h"
#include "ui/wording.h"

namespace oiw::ui {
namespace {

constexpr float headlinePitch = 27;

float firstHeadlineY(const Moment& moment) {
    return margin + (moment.own.state.bodycam ? 52.0F : 12.0F);
}

}  // namespace

std::optional<Headline> headlineOf(const sim::Event& event, const sim::Snapshot& shown, sim::Slot slot) {
    if (event.kind != sim::EventKind::Notice) return {};
    const sim::MatchState& match = shown.match;
    const sim::PlayerView* actor = shown.player(event.actor);
    const bool mine = event.actor == slot;
    const bool ours = !shown.areEnemies(slot, event.actor);
    const std::string_view who = mine ? "You" : actor != nullptr ? std::string_view{actor->name} : "Someone";
    const std::string_view side = ours ? "We" : "The enemy";
    const Label placeLabel = placeName(match, event.site);
    const std::string_view place = placeLabel;
    // Defenders do not hear where the attackers' bomb is.
    const bool hearsOfBomb = ours || match.mode == sim::Mode::Sabotage;
    const auto onlyIf = [](bool told, const Headline& headline) {
        return told ? std::optional{headline} : std::nullopt;
    };

    using enum sim::Notice;
    switch (event.notice) {
    case MineClicked: return onlyIf(mine, {Label{"Minefield!"}});
    case Balanced: return Headline{Label{"{} changed sides to even the teams", who}, true};
    case Taking: return onlyIf(!mine, {Label{"{} {} taking {}", side, ours ? "are" : "is", place}, ours});
    case Captured: return Headline{Label{"{} captured {}", side, place}, ours};
    case Revealed: return Headline{Label{"A new headquarters is up"}, true};
    case Destroyed: return Headline{Label{"{} destroyed {}", side, place}, ours};
    case Offline: return Headline{Label{"The headquarters went offline"}, true};
    case BombTaken: return onlyIf(hearsOfBomb, {Label{"{} took the bomb", ours ? who : side}, ours});
    case BombDropped: return onlyIf(hearsOfBomb, {Label{"{} dropped the bomb", ours ? who : side}, !ours});
    case Planted: return Headline{Label{"{} planted the bomb at {}", who, place}, ours};
    case Defused: return Headline{Label{"{} defused the bomb", who}, ours};
    case SuddenDeath: return Headline{Label{"SUDDEN DEATH: no more respawns"}};
    case StreakCalled:
        return Headline{Label{"{} {} is {}",
                              mine   ? "Your"
                              : ours ? "Friendly"
                                     : "Enemy",
                              nameOf(event.streak), event.streak == sim::Streak::Uav ? "online" : "inbound"},
                        ours};
    case StreakUnavailable: return onlyIf(mine, {Label{"No {} can come now", nameOf(event.streak)}});
    case HelicopterDowned: return Headline{Label{"{} shot the helicopter down", who}, ours};
    default: return {};
    }
}

void News::advance(const sim::Snapshot& shown, sim::Slot slot, float seconds) {
    for (Item& item : items_) item.age += seconds;
    for (const sim::Event& event : shown.events) {
        const std::optional<Headline> headline = headlineOf(event, shown, slot);
        if (!headline) continue;
        // Someone who steps in and out of a flag would fill the list.
        if (std::string_view{headline->text} != std::string_view{items_[0].headline.text})
            std::rotate(items_.begin(), items_.end() - 1, items_.end());
        items_[0] = {*headline, 0};
    }
    const sim::OwnView* own = shown.ownView(slot);
    const sim::Streak held = own != nullptr ? own->streak : sim::Streak::None;
    if (std::exchange(holder_, slot) != slot) {
        sinceEarned_ = lifeSeconds;  // what they already hold is no news
    } else if (held != held_) {
        sinceEarned_ = 0;
    } else if (sinceEarned_ > 0 || bannerOpacity(shown.match) == 0) {
        sinceEarned_ += seconds;
    }
    held_ = held;
}

void News::draw(Canvas& canvas, const Moment& moment) const {
    Vec2 at{canvas.centre().x, firstHeadlineY(moment)};
    for (const Item& item : items_) {
        const float opacity = opacityAt(item.age, lifeSeconds, 0.5F);
        drawBand(canvas, moment.art, at, {440, 25}, 0.6F * opacity);
        canvas.text(at, item.headline.text,
                    {.colour = faded(
                         item.headline.good ? moment.palette().friendly : moment.palette().hostile, opacity),
                     .align = Align::Centre,
                     .maxWidth = 400});
        at.y += headlinePitch;
    }
}

void News::drawStreak(Canvas& canvas, const Moment& moment, const BoundKeys& keys) const {
    if (bannerOpacity(moment.shown.match) > 0) return;
    if (held_ == sim::Streak::None || sinceEarned_ >= lifeSeconds || !moment.own.state.alive) return;
    const float opacity = opacityAt(sinceEarned_, lifeSeconds, 0.5F);
    const float pop = opacityAt(sinceEarned_, 0.2F, 0.2F);
    const int kills = 1 + 2 * static_cast<int>(held_);
    const float below = firstHeadlineY(moment) + headlinePitch * static_cast<float>(items_.size());
    const Vec2 at{canvas.centre().x, glm::max(below + 22, canvas.centre().y - 190)};
    drawBand(canvas, moment.art, at, {520, 68}, 0.65F * opacity);
    canvas.picture(moment.art[pictureOf(held_)], at - Vec2{140, 0}, Vec2{52 + 30 * pop},
                   faded(colours::own, opacity));
    constexpr float lettersPerSecond = 30;
    const Label title{"{} KILL STREAK", kills};
    const auto typed = static_cast<size_t>(1 + sinceEarned_ * lettersPerSecond);
    canvas.text(at - Vec2{102, 13}, std::string_view{title}.substr(0, typed),
                {.size = 30, .colour = faded(colours::own, opacity)});
    canvas.text(at - Vec2{102, -16},
                keys.streak.empty() ? Label{"Your {} is ready", nameOf(held_)}
                                    : Label{"Press {} for your {}", keys.streak, nameOf(held_)},
                {.colour = faded(colours::plain, opacity)});
}

}  // namespace oiw::ui
