#include "formats/demo/demo.h"

#include "base/byte_reader.h"
#include "support/corpus.h"
#include "support/property.h"
#include "support/refusal.h"

namespace oiw::formats {
namespace {

constexpr std::array corpusDemos{"stock.dm_1", "cod4x_protocol17.dm_1", "cod4x_protocol19.dm_1"};

std::vector<uint8_t> corpusDemo(const std::string& name) {
    return base::readFileStart(test::corpusFolder() / "demos" / name, size_t{1} << 20);
}

// CoD4X's protocol record, and a game state in a reliable message, which is not compressed.
std::vector<uint8_t> demoOfAGameState(std::string_view serverInfo) {
    std::vector<uint8_t> message{1, 0, 0, 0, 1, 0, 0, 0, 0, 2, 1, 0, 0, 0, 0, 0, 0, 0};
    base::appendBytes(message, base::asBytes(serverInfo));
    message.insert(message.end(), {0, 7});
    std::vector<uint8_t> file(17);
    file[0] = 2;
    file[1] = 21;
    file.push_back(3);
    base::appendValue(file, static_cast<uint32_t>(message.size()));
    base::appendBytes(file, message);
    return file;
}

TEST(Demo, NamesItsMapAndModeAndKnowsItsEnd) {
    std::vector<uint8_t> file = demoOfAGameState("\\G_GameType\\DOM\\mapname\\MP_Crash");
    EXPECT_EQ(readDemo(file, "cut").earlyEnd, fmt::format("it is cut off (at byte {})", file.size()));
    file.insert(file.end(), {0, 255, 255, 255, 255, 255, 255, 255, 255});
    const Demo demo = readDemo(file, "whole");
    EXPECT_EQ(demo.earlyEnd, "");
    EXPECT_EQ(demo.protocol, 21);
    EXPECT_EQ(demo.matches.at(0).map, "mp_crash");
    EXPECT_EQ(demo.matches.at(0).mode, "dom");
}

TEST(Demo, IsRefusedWithoutAMap) {
    EXPECT_REFUSED(readDemo({}, "empty.dm_1"), "empty.dm_1: not a Call of Duty 4 demo");
    EXPECT_REFUSED(readDemo(demoOfAGameState("\\g_gametype\\dom"), "a.dm_1"), "names no map");
}

TEST(Demo, OfAnotherGameIsRefused) {
    SKIP_WITHOUT_CORPUS();
    for (const std::string name : {"demo0000.dm_1", "demo0003.dm_1"})
        EXPECT_REFUSED(readDemo(corpusDemo("not_cod4/" + name), name), name + ": not a Call of Duty 4 demo");
}

TEST(Demo, GivesWhatCameBeforeACut) {
    SKIP_WITHOUT_CORPUS();
    for (const char* name : corpusDemos) {
        const std::vector<uint8_t> file = corpusDemo(name);
        const DemoMatch whole = readDemo(file, name).matches.at(0);
        test::expectProperty(6, [&] {
            const auto half = static_cast<int>(file.size() / 2);
            const Demo cut = readDemo(std::span{file}.first(half + test::drawBelow(half - 9)), name);
            const std::vector<DemoSnapshot>& kept = cut.matches.at(0).snapshots;
            RC_ASSERT(cut.earlyEnd.starts_with("it is cut off"));
            RC_ASSERT(kept.size() > whole.snapshots.size() / 4 && kept.size() <= whole.snapshots.size());
            RC_ASSERT(kept.back().viewerOrigin == whole.snapshots[kept.size() - 1].viewerOrigin);
        });
    }
}

// No other reader gives their places, but a wrong layout would scatter them.
TEST(Demo, MovesEachPlayerAsAPlayerCanMove) {
    SKIP_WITHOUT_CORPUS();
    const DemoMatch match = readDemo(corpusDemo("cod4x_protocol19.dm_1"), "19").matches.at(0);
    std::vector<std::optional<Vec3>> last(match.players.size());
    size_t leaps = 0;
    for (const DemoPose& pose : match.poses) {
        if (glm::distance(last[pose.player].value_or(pose.feet), pose.feet) > 300) ++leaps;
        last[pose.player] = pose.feet;
    }
    EXPECT_GT(match.players.size(), 1);
    EXPECT_LT(leaps, match.poses.size() / 30);
}

}  // namespace
}  // namespace oiw::formats
