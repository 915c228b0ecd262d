// A program of its own, since it replaces the allocator.
#include <cstdlib>
#include <new>

#include <gtest/gtest.h>

#include "client/connection.h"
#include "net/memory_link.h"
#include "scene/fx/player.h"
#include "script/machine.h"
#include "server/hosted_match.h"

namespace {

thread_local int64_t allocations = 0;  // NOLINT(*-non-const-global-variables)

}  // namespace

// NOLINTBEGIN(*-no-malloc, *-owning-memory)
void* operator new(size_t size) {
    ++allocations;
    void* memory = std::malloc(size + 1);
    if (memory == nullptr) throw std::bad_alloc{};
    return memory;
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(*-no-malloc, *-owning-memory)

namespace oiw {
namespace {

TEST(SlowServerTick, AllocatesNothingWithBotsAndAPlayerWhoTriesEverything) {
    base::Jobs jobs;
    const server::MatchOptions options{
        .map = "mp_oiw_town", .mode = sim::Mode::Domination, .bots = 23, .startingClass = "demolitions"};
    server::HostedMatch match{options, jobs};
    net::MemoryLink link{1};
    client::Connection connection{match.level(), {"A name that no short string holds"}};
    match.server().connect(link.serverEnd());
    base::Random hands{1};

    int64_t inTicks = 0;
    int64_t inScriptFrames = 0;
    for (int tick = 0; tick < 20000; ++tick) {
        const auto action = static_cast<input::Action>(hands.below(input::actionCount));
        hands.chance(0.1F) ? connection.controls(0).press(action) : connection.controls(0).release(action);
        link.advance(sim::tickMs);
        link.clientEnd().send(net::encode(connection.compose(), link.clientEnd().spare()));
        const int64_t before = allocations;
        match.server().tick();
        // Joining does allocate.
        const bool ranScripts = match.server().world().staging.nowMs % script::frameMs < sim::tickMs;
        if (tick > 10) (ranScripts ? inScriptFrames : inTicks) += allocations - before;
        while (auto packet = link.clientEnd().receive()) {
            connection.take(net::decodeServerMessage(*packet, match.level()));
            link.clientEnd().recycle(std::move(*packet));
        }
        connection.endTick();
    }
    EXPECT_GT(allocations, 1000);
    EXPECT_GT(match.server().statistics().kills(), 50);
    EXPECT_EQ(inTicks, 0);
    // Their heap grows as cars and barrels first burn, but not frame by frame: there are 3,200.
    EXPECT_LT(inScriptFrames, 100);
}

TEST(Effects, AllocateNothingOnceLoaded) {
    base::Jobs jobs;
    const install::Content content{{.map = "mp_oiw_yard", .install = std::nullopt}, jobs};
    const collision::World solid{content.clipMap()};
    scene::EffectPlayer player{content.library(),
                               solid,
                               content.world(),
                               {[](std::string_view) { return render::MaterialHandle{}; },
                                [](const assets::Model&) { return render::ModelHandle{}; }}};
    const std::vector<std::string> names = content.library().names<assets::Effect>();
    for (const std::string& name : names) player.load(name);
    render::Frame frame{.views = {{.viewport = {0, 0, 640, 480}, .camera = {.origin = {-700, -680, 60}}}}};
    render::View& view = frame.views[0];
    constexpr size_t room = 100'000;
    view.sprites.reserve(room);
    view.shapes.reserve(room);
    view.shapeVertices.reserve(room);
    view.models.reserve(room);
    view.lights.reserve(room);

    const int64_t before = allocations;
    for (const std::string& name : names) {
        const auto handle = player.play(name, {scene::pointingUp, {-380, -680, 2}}, {.longest = 2});
        player.move(handle, {scene::pointingUp, {-380, -680, 90}});
        player.advance(0.05F);
        frame.clear();
        player.draw(view);
    }
    EXPECT_EQ(allocations, before);
    EXPECT_FALSE(view.sprites.empty() || view.shapes.empty());
}

}  // namespace
}  // namespace oiw
