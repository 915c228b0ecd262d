// The parts of the career's screens that need no renderer.
#include <gtest/gtest.h>

#include "client/career/cut_out.h"
#include "client/career/emblem_editor.h"
#include "client/career/notices.h"
#include "client/career/replay_shelf.h"
#include "client/career/row_list.h"
#include "client/career/spinner.h"
#include "pack/built_pack.h"
#include "support/property.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

namespace career = client::career;

menu::Touch stepOf(menu::Step step) {
    return {.kind = menu::Touch::Kind::Step, .step = step};
}

TEST(EmblemEditor, LeavesNoGapInAQuickStrokeAndUndoesItWhole) {
    career::EmblemEditor editor;
    editor.paint({0, 0}, {7, 7}, 6);
    editor.paint({7, 7}, {30, 30}, 6);
    for (int cell = 0; cell < 16; ++cell) EXPECT_EQ(editor.emblem().rows.at(cell), uint64_t{6} << 4 * cell);
    editor.undo();
    EXPECT_EQ(editor.emblem(), sim::Emblem{});
}

TEST(EmblemEditor, UndoesEachChangeInTurn) {
    expectProperty(50, [] {
        career::EmblemEditor editor{sim::stockEmblem(1)};
        std::vector<sim::Emblem> seen{editor.emblem()};
        const auto anywhere = [] { return glm::ivec2{*rc::gen::inRange(-4, 20), *rc::gen::inRange(-4, 20)}; };
        for (const bool clears : *rc::gen::arbitrary<std::vector<bool>>()) {
            editor.beginStroke();
            clears ? editor.replace({}) : editor.paint(anywhere(), anywhere(), *rc::gen::inRange(0, 16));
            if (editor.emblem() != seen.back()) seen.push_back(editor.emblem());
        }
        for (; !seen.empty(); seen.pop_back(), editor.undo()) RC_ASSERT(editor.emblem() == seen.back());
        RC_ASSERT(editor.emblem() == sim::stockEmblem(1));
    });
}

TEST(CutOut, LeavesEachPixelOutsideTheHoleAsItWas) {
    expectProperty(50, [] {
        const auto some = [](int least) { return *rc::gen::resize(100, rc::gen::inRange(least, 12)); };
        const render::Viewport hole{some(0), some(0), some(1), some(1)};
        // Its texture's coordinates are those of the screen.
        render::Frame frame{
            .overlay = {{.corners = render::rectangle({3, 4}, {8, 16}), .uvMin = {3, 4}, .uvMax = {11, 20}}}};
        career::cutOut(hole, frame);
        std::map<std::pair<int, int>, int> covers;
        for (const render::OverlayQuad& quad : frame.overlay) {
            RC_ASSERT(quad.uvMin == quad.corners[0] && quad.uvMax == quad.corners[2]);
            for (auto x = static_cast<int>(quad.uvMin.x); x < static_cast<int>(quad.uvMax.x); ++x) {
                for (auto y = static_cast<int>(quad.uvMin.y); y < static_cast<int>(quad.uvMax.y); ++y)
                    ++covers[{x, y}];
            }
        }
        for (int pixel = 0; pixel < 24 * 24; ++pixel) {
            const int x = pixel % 24;
            const int y = pixel / 24;
            const bool isInHole =
                x >= hole.x && x < hole.x + hole.width && y >= hole.y && y < hole.y + hole.height;
            const int count = covers[{x, y}];
            RC_ASSERT(count == (x >= 3 && x < 11 && y >= 4 && y < 20 && !isInHole ? 1 : 0));
        }
    });
}

TEST(RowList, StepsOverHeadingsAndLetsTheFocusGoAtItsEnds) {
    career::RowList list;
    list.fill({{.title = "A", .heading = true},
               {.title = "one"},
               {.title = "B", .heading = true},
               {.title = "two"}});
    EXPECT_EQ(list.cursor(), 1U);
    EXPECT_FALSE(list.touch(stepOf(menu::Step::Up)));
    EXPECT_TRUE(list.touch(stepOf(menu::Step::Down)));
    EXPECT_EQ(list.cursor(), 3U);
    EXPECT_FALSE(list.touch(stepOf(menu::Step::Down)));
    EXPECT_FALSE(list.touch({.kind = menu::Touch::Kind::Label, .key = "B"}));
    EXPECT_TRUE(list.touch({.kind = menu::Touch::Kind::Label, .key = "ONE"}));
    EXPECT_EQ(list.cursor(), 1U);
}

TEST(Spinner, TakesTheArrowsOnlyFromEnterToEscape) {
    career::Spinner spinner{{0, 0}, 30};
    EXPECT_FALSE(spinner.touch(stepOf(menu::Step::Right)));
    spinner.touch(stepOf(menu::Step::Accept));
    for (const auto step : {menu::Step::Right, menu::Step::Down, menu::Step::Down, menu::Step::Back})
        EXPECT_TRUE(spinner.touch(stepOf(step)));
    EXPECT_EQ(spinner.angles(), (Vec2{20, 30}));
    EXPECT_FALSE(spinner.touch(stepOf(menu::Step::Back)));
}

TEST(Notices, ComeOneByOneAndLeaveTheRestToTheNextMap) {
    profile::Store store;
    profile::Profile player{store, "Ann",
                            std::make_shared<const profile::Tables>(profile::readTables(builtPack()))};
    for (const char* title : {"first", "second", "third"}) player.tell({.title = title});
    const auto shownAfter = [&](career::Notices& notices, float seconds) {
        const profile::News* news = notices.advance(seconds, player);
        return news != nullptr ? news->title : "";
    };
    career::Notices thisMap;
    EXPECT_EQ(shownAfter(thisMap, 0), "first");
    EXPECT_EQ(shownAfter(thisMap, 1), "");
    EXPECT_EQ(shownAfter(thisMap, 9), "second");
    career::Notices nextMap;
    EXPECT_EQ(shownAfter(nextMap, 0), "third");
    EXPECT_EQ(shownAfter(nextMap, 9), "");
}

TEST(ReplayShelf, DropsTheOldestOfItsOwnFilesBeyondItsSize) {
    const ScratchFolder folder;
    const career::ReplayShelf shelf{folder.path()};
    base::writeFile(folder / "a keeper.replay", base::asBytes("mine"));
    std::vector<std::string> links;
    for (int day = 0; day < 4; ++day) {
        const base::Path file = shelf.nextFile(int64_t{day} * 86400);
        base::writeFile(file, {});
        std::filesystem::resize_file(file, 200 << 20);
        links.push_back(shelf.write({file, day}));
    }
    EXPECT_FALSE(shelf.read(links[0]));
    EXPECT_EQ(shelf.read(links[1]).value().startSeconds, 1);
    EXPECT_TRUE(exists(folder / "a keeper.replay"));
    EXPECT_FALSE(shelf.read(""));
}

TEST(ReplayShelf, KeepsItsLinksWhenTheFolderMoves) {
    const ScratchFolder folder;
    const career::ReplayShelf before{folder / "old #1"};
    const base::Path file = before.nextFile(0);
    base::writeFile(file, {});
    std::filesystem::rename(folder / "old #1", folder / "new");
    EXPECT_EQ(career::ReplayShelf{folder / "new"}.read(before.write({file})).value().file,
              folder / "new" / file.filename());
}

}  // namespace
}  // namespace oiw::test
