// Learning, through the real programs.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "actor.h"
#include "base/text.h"
#include "bots/profile.h"
#include "learn/play_files.h"
#include "support/corpus.h"
#include "support/process.h"

namespace oiw::test {
namespace {

class Learning : public testing::Test {
public:
    Outcome tool(Words words) const {
        words.insert(words.begin(), program("openiw3-tool"));
        return run(folder.path(), words);
    }

    Outcome serve(const std::string& seconds, Words words) const {
        words.insert(words.begin(),
                     {program("openiw3-server"), "--map", "mp_oiw_yard", "--bots", "10", "--simulate",
                      seconds, "+scr_war_scorelimit", "0", "+scr_war_timelimit", "0"});
        return run(folder.path(), words);
    }

    std::string textOf(const base::Path& name) const {
        return std::string{base::asText(base::readFile(folder / name).bytes())};
    }

    ScratchFolder folder;
};
using SlowLearning = Learning;

nlohmann::json jsonOf(const Outcome& outcome) {
    std::string text;
    for (const std::string& line : outcome.lines) text += line;
    return nlohmann::json::parse(text);
}

void expectFailure(const Outcome& outcome, int status, const std::string& cause) {
    EXPECT_EQ(outcome.status, status) << cause;
    EXPECT_NE(outcome.errors.find(cause), std::string::npos) << outcome.errors;
    EXPECT_EQ(outcome.errors.find('\n'), outcome.errors.size() - 1) << outcome.errors;
}

TEST_F(Learning, DescribesEachCorpusDemoAsAnotherReaderDoes) {
    SKIP_WITHOUT_CORPUS();
    const std::string table = textOf(corpusFolder() / "expected" / "DEMOS.tsv");
    const std::vector<std::string_view> rows = base::split(base::trim(table), '\n');
    ASSERT_GT(rows.size(), 1);
    const std::vector<std::string_view> keys = base::split(rows[0], '\t');
    for (const std::string_view row : std::span{rows}.subspan(1)) {
        const std::vector<std::string_view> cells = base::split(row, '\t');
        const nlohmann::json demo = jsonOf(tool({"demo", (corpusFolder() / cells[0]).string(), "--json"}));
        EXPECT_EQ(demo["complete"], true) << row;
        for (size_t column = 1; column < keys.size(); ++column) {
            const nlohmann::json& value = demo[std::string{keys[column]}];
            const std::string text =
                value.is_array() ? fmt::format("{} {} {}", value[0].dump(), value[1].dump(), value[2].dump())
                : value.is_string() ? value.get<std::string>()
                                    : value.dump();
            EXPECT_EQ(text, cells[column]) << cells[0] << " " << keys[column];
        }
    }
}

TEST_F(Learning, SetsBotsBesideTheCorpusDemos) {
    SKIP_WITHOUT_CORPUS();
    ASSERT_EQ(serve("10", {"--record"}).status, 0);
    const Outcome outcome =
        tool({"compare-play", "--real", (corpusFolder() / "demos").string(), "--plot", "a b.svg"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const auto row = std::ranges::find_if(
        outcome.lines, [](const std::string& line) { return line.starts_with("Speed when moving"); });
    ASSERT_NE(row, outcome.lines.end());
    // People and bots both move at between a crouch and a jumper's sprint.
    const std::vector<std::string_view> words = base::words(*row);
    EXPECT_NEAR(base::parseFloat(words.at(3)).value_or(0), 250, 130) << *row;
    EXPECT_NEAR(base::parseFloat(words.at(words.size() - (row->ends_with("outside") ? 2 : 1))).value_or(0),
                200, 90)
        << *row;
    EXPECT_NE(textOf("a b.svg").find("<polygon"), std::string::npos);
}

using SlowLearning = Learning;

TEST_F(SlowLearning, ChangesAMatchOnlyFromPeopleOnItsMap) {
    const auto outcome = [&](const Words& more) { return serve("8", more).lines.back(); };
    const std::string untaught = outcome({"--record"});
    const base::Path ofBots = learn::playFilesIn(folder / "recordings" / "bots").at(0);
    std::filesystem::create_directory(folder / "demos");
    std::filesystem::copy(ofBots, folder / "demos");
    EXPECT_EQ(outcome({}), untaught);

    learn::Play play = learn::readRecording(base::readFile(ofBots).bytes(), "bots");
    for (learn::Track& track : play.tracks) track.bot = false;
    record(folder / "demos", play);
    EXPECT_NE(outcome({}), untaught);
    EXPECT_EQ(outcome({"+bots_learn", "0"}), untaught);
    EXPECT_GT(jsonOf(tool({"study-demos", "--json"}))["maps"]["mp_oiw_yard"]["lanes"].size(), 0);
}

TEST_F(SlowLearning, FitsBotsBackToTheirProfile) {
    const std::string given = OPENIW3_SAMPLES "/version_1.profile";
    ASSERT_EQ(serve("480", {"--record", "--bot-profile", given}).status, 0);
    ASSERT_EQ(tool({"fit-player", "recordings/bots", "-o", "fitted.txt"}).status, 0);
    const bots::Profile known = bots::readProfile(textOf(given), given);
    const bots::Profile fitted = bots::readProfile(textOf("fitted.txt"), "fitted.txt");
    for (const bots::TraitField& field : bots::traitFields()) {
        if (const auto value = known[field.member]) {
            EXPECT_NEAR(fitted[field.member].value_or(0), *value, *value * 0.2F) << field.key;
        }
    }
}

TEST_F(SlowLearning, TrainsANetworkThatBotsKillWith) {
    record(folder / "recordings", {"mp_x", {duellist(40)}});
    const Outcome trained = tool({"train-aim", "-o", "me.aim"});
    ASSERT_EQ(trained.status, 0) << trained.errors;
    EXPECT_EQ(trained.lines.at(0), "Trained on 32 sightings. On 8 others, held out:");
    const Outcome withNetwork = serve("40", {"--bot-aim", "me.aim", "--report", "report.json"});
    EXPECT_GT(nlohmann::json::parse(textOf("report.json"))["events"]["kill"], 8);
    EXPECT_NE(withNetwork.lines, serve("40", {}).lines);
}

TEST_F(Learning, AnswersMistakesWithOneLine) {
    base::writeFile(folder / "bad.txt", base::asBytes(std::string_view{"reaction_ms = soon"}));
    expectFailure(serve("1", {"--bot-profile", "bad.txt"}), 1, "bad.txt:1: reaction_ms takes a number");
    expectFailure(serve("1", {"--bot-profile", "absent.txt"}), 1, "absent.txt");
    expectFailure(serve("1", {"--bot-aim", "bad.txt"}), 1, "bad.txt: not an aiming network");
    expectFailure(tool({"demo", "bad.txt"}), 1, "bad.txt: not a Call of Duty 4 demo");
    expectFailure(tool({"fit-player"}), 1, "no play is recorded there");
    expectFailure(tool({"compare-play", "--plot", "a.png"}), 2, ".svg");

    record(folder / "recordings", {"mp_x", {duellist(12)}});
    const base::Path own = learn::playFilesIn(folder / "recordings").at(0);
    const std::string before = textOf(own);
    expectFailure(tool({"fit-player", "-o", own.string()}), 1, "must not replace");
    EXPECT_EQ(textOf(own), before);
    expectFailure(tool({"fit-player", "--player", "Bob"}), 1, "no play of 'Bob'");
}

}  // namespace
}  // namespace oiw::test
