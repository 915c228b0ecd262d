#include "client/display.h"

#include "base/error.h"
#include "base/text.h"
#include "client/couch/couch.h"
#include "client/couch/split_screen.h"
#include "client/gallery.h"
#include "formats/text/fog.h"
#include "ui/look.h"

namespace oiw::client {
namespace {

// Differs when time jumps, at either end of a killcam, in another's eyes and after a spawn.
uint32_t takeOf(const Showing& showing, const Sight& sight) {
    const sim::PlayerView* player =
        sight.past == nullptr && !sight.camera ? showing.now->player(sight.slot) : nullptr;
    const uint32_t life = player != nullptr ? uint32_t{player->slot} << 8 | player->epoch : 0;
    return static_cast<uint32_t>(showing.cuts) << 18 | life << 2 | (sight.past != nullptr ? 2U : 0U) |
           (sight.camera ? 1U : 0U);
}

}  // namespace

Display::Display(render::Renderer& renderer, const server::HostedMatch& match, size_t players,
                 const GameOptions& options, base::Jobs& jobs, SoundSystem& sound)
    : renderer_{renderer},
      match_{match},
      jobs_{jobs},
      options_{options},
      players_{players},
      hearing_{sound, match, players},
      area_{0, 0, options.width, options.height} {
    load();
}

scene::Scene Display::makeScene() const {
    const install::Content& content = match_.content();
    return {content.library(),
            match_.level(),
            {content.mapName(), content.world(), content.clipMap()},
            renderer_};
}

void Display::addScreen() {
    const install::Content& content = match_.content();
    const render::MaterialSource materials = [&](std::string_view name) { return renderer_.material(name); };
    screens_.push_back(std::make_unique<Screen>(
        Screen{{content.library(), match_.level(), content.entities(), content.mapName(), materials, 0},
               {content.library(), match_.level(), materials},
               {content.library(), match_.level(), content.mapName(), materials}}));
}

void Display::renewWeapons() {
    server::Armoury& armoury = match_.armoury();
    armoury.dress([this] { renderer_.waitForThread(); });
    const assets::Library& library = match_.content().library();
    const render::MaterialSource materials = [&](std::string_view name) { return renderer_.material(name); };
    for (; renewed_ < armoury.changes().size(); ++renewed_) {
        const sim::WeaponId weapon = armoury.changes()[renewed_];
        scene_->renewWeapon(weapon);
        for (const std::unique_ptr<Screen>& screen : screens_) {
            screen->hud.renewWeapon(weapon, library, materials);
            screen->watchHud.renewWeapon(weapon, library, materials);
            if (screen->past) screen->past->renewWeapon(weapon);
        }
    }
}

void Display::addPlayer() {
    ++players_;
    addScreen();
    hearing_.addPlayer();
}

void Display::removePlayer(size_t player) {
    --players_;
    screens_.erase(screens_.begin() + static_cast<ptrdiff_t>(player));
    hearing_.removePlayer(player);
}

render::Viewport Display::shareOf(size_t player) const {
    return client::shareOf(area_, player, players_, options_.splitLayout == 1);
}

void Display::load() {
    const install::Content& content = match_.content();
    renderer_.load(content.library(), content.world(), jobs_,
                   formats::findFog(content.library(), content.mapName()));
    scene_ = makeScene();
    screens_.clear();
    while (screens_.size() < players_) addScreen();
    fonts_ = ui::loadFonts(content.library(), renderer_);
    renderer_.finishLoading();
}

void Display::drawGallery(base::Arguments arguments) {
    const Gallery gallery{match_.content().library(), arguments};
    std::exception_ptr failure;
    try {
        gallery.draw(renderer_, jobs_);
    } catch (const base::Error&) {
        failure = std::current_exception();
    }
    renderer_.resize(area_.width, area_.height);
    load();
    if (failure) std::rethrow_exception(failure);
}

void Display::resize(render::Viewport area) {
    if (area.width == area_.width && area.height == area_.height) return;
    area_ = area;
    renderer_.resize(area.width, area.height);
}

void Display::advance(const Showing& showing, float seconds, float heardSeconds) {
    renewWeapons();
    const float passed = seconds * showing.pace;
    const bool cut = std::exchange(cuts_, showing.cuts) != showing.cuts;
    if (cut) scene_->forget();
    scene_->advance(*showing.now, passed);
    frame_.seconds += passed;
    for (size_t player = 0; player < players_; ++player) {
        Screen& screen = *screens_[player];
        const Sight& sight = showing.sights[player];
        screen.hud.follow(sight.slot, cut);
        screen.hud.advance(*showing.now, passed);
        const bool ownEyes = !cut && !sight.camera && sight.past == nullptr;
        screen.eyesight.advance(*showing.now, ownEyes ? sight.slot : sim::nobody, sight.nightVision, passed);

        const bool begins = !std::exchange(screen.inKillcam, sight.past != nullptr);
        if (sight.past == nullptr) continue;
        if (!screen.past) screen.past = makeScene();
        if (begins) screen.past->forget();
        screen.past->advance(*sight.past, passed);
        screen.watchHud.advanceKillcam(*sight.past, sight.watching.killcam->kill.actor, begins, passed);
    }
    for (size_t player = 0; player < players_; ++player)
        hearing_.listen(showing, player, screens_[player]->inKillcam ? *screens_[player]->past : *scene_, cut,
                        seconds);
    hearing_.play(heardSeconds);
}

scene::Viewer Display::viewerOf(const Sight& sight, size_t player, const PlayerOptions& own) const {
    const bool lens = base::equalsIgnoringCase(own.scopeStyle, "lens");
    return {.slot = sight.past != nullptr ? sight.watching.killcam->kill.actor : sight.slot,
            .viewport = shareOf(player),
            .choices = {own.scaledFov() / sight.zoom, sight.thirdPerson.value_or(own.thirdPerson),
                        lens ? scene::ScopeStyle::Lens : scene::ScopeStyle::Classic},
            .drawGun = options_.drawGun,
            .camera = sight.camera,
            .widening = scene::wideningFor(shareOf(player), area_)};
}

// Those who see the present share one scene, and each killcam has its own. The views end up in the players'
// order.
void Display::drawScenes(const Showing& showing, const Couch& couch) {
    const auto viewer = [&](size_t player) {
        return viewerOf(showing.sights[player], player, couch.stations()[player]->seat().options);
    };
    if (frame_.views.size() > players_) frame_.views.resize(players_);
    frame_.clear();
    viewers_.clear();
    for (size_t player = 0; player < players_; ++player) {
        if (showing.sights[player].past == nullptr) viewers_.push_back(viewer(player));
    }
    scene_->draw(*showing.now, viewers_, frame_);
    for (size_t player = 0; player < players_; ++player) {
        const Sight& sight = showing.sights[player];
        if (sight.past == nullptr) continue;
        const scene::Viewer killer = viewer(player);
        views_.clear();
        std::swap(views_, frame_.views);
        screens_[player]->past->draw(*sight.past, {&killer, 1}, frame_);
        std::swap(views_, frame_.views);
        frame_.views.insert(frame_.views.begin() + static_cast<ptrdiff_t>(player), std::move(views_[0]));
    }
}

void Display::drawHud(const Showing& showing, size_t player, ui::HudOptions options) {
    Screen& screen = *screens_[player];
    const Sight& sight = showing.sights[player];
    const render::View& view = frame_.views[player];
    ui::Watching watching = sight.watching;
    watching.pad = options.bound.pad;
    if (watching.theatre) watching.theatre->inMenu = std::exchange(options.paused, false);
    const bool covered = options.paused || options.scoreboard;
    if (watching.killcam && !covered) {
        watching.killcam->skipKey = options.bound.use;
        screen.watchHud.drawKillcam(*sight.past, *watching.killcam, !sight.camera, view, frame_.overlay);
        return;
    }
    if (watching.spectator) options.bound = {};
    options.bodiless = watching.spectator && (sight.camera || !showing.now->player(sight.slot)->alive);
    options.pings = showing.pings;
    options.replay = watching.theatre.has_value();
    if (watching.spectator && !watching.spectator->mayFly &&
        (options.scoreboard || showing.now->match.ended())) {
        // The scoreboard is the player's own, whichever team mate they follow.
        screen.hud.follow(showing.now->own[player].slot, false);
        options.bodiless = true;
    }
    screen.hud.draw(*showing.now, view, options, frame_.overlay);
    if (showing.now->match.ended()) watching.spectator.reset();
    watching.caption = hearing_.caption(player);
    watching.killersCard = screen.hud.showsKillersCard();
    if (!covered) screen.watchHud.draw(watching, view, frame_.overlay);
}

void Display::drawNavigation(const Showing& showing) {
    const bots::Bots* bots = match_.hasServer() ? match_.server().computerPlayers() : nullptr;
    if (!navigation_) navigation_.emplace(match_.level(), bots, jobs_);
    for (render::View& view : frame_.views) {
        navigation_->drawMesh(view);
        if (options_.picture.navigation > 1) navigation_->drawPlans(bots, *showing.now, view);
    }
}

void Display::drawSeams() {
    for (size_t player = 0; player < players_; ++player) {
        const render::Viewport share = shareOf(player);
        const Vec2 corner{share.x, share.y};
        for (int axis = 0; axis < 2; ++axis) {
            Vec2 start = corner;
            Vec2 size = share.size();
            start[axis] -= 1;
            size[axis] = 2;
            if (corner[axis] > 0)
                frame_.overlay.push_back({.corners = render::rectangle(start, size), .colour = {0, 0, 0, 1}});
        }
    }
}

render::FrameStats Display::draw(const Showing& showing, const Couch& couch, const Overlays& overlays) {
    if (!visible()) return {};
    drawScenes(showing, couch);
    if (options_.picture.navigation > 0) drawNavigation(showing);
    for (size_t player = 0; player < players_; ++player) {
        const Station& station = *couch.stations()[player];
        const size_t firstQuad = frame_.overlay.size();
        frame_.views[player].take = takeOf(showing, showing.sights[player]);
        screens_[player]->eyesight.apply(frame_.views[player], frame_.overlay);
        if (options_.drawHud) drawHud(showing, player, station.hudOptions());
        station.shell().draw(frame_, shareOf(player));
        ui::Canvas own{shareOf(player), fonts_, frame_.overlay};
        station.drawHints(own);
        if (players_ > 1)
            ui::confine(std::span{frame_.overlay}.subspan(std::min(firstQuad, frame_.overlay.size())),
                        shareOf(player));
    }
    drawSeams();
    ui::Canvas topmost{area_, fonts_, frame_.overlay};
    couch.drawNotice(topmost);
    if (options_.picture.perf) perf_.draw(topmost);
    overlays.draw(topmost);
    const render::FrameStats stats = isSoftware() ? renderer_.draw(frame_) : renderer_.drawMeanwhile(frame_);
    frame_.seconds = 0;
    return stats;
}

Evidence Display::evidence() {
    return {.picture = renderer_.capture(),
            .device = renderer_.deviceName(),
            .match = &match_,
            .camera = frame_.views.empty() ? render::Camera{} : frame_.views[0].camera};
}

}  // namespace oiw::client
