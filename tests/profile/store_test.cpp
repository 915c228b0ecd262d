// What is saved survives all that happens to players' machines.
#include "profile/store.h"

#include <csignal>
#include <thread>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/byte_reader.h"
#include "base/random.h"
#include "careers.h"
#include "profile/classes.h"
#include "profile/database.h"
#include "profile/identity.h"
#include "profile/json.h"
#include "profile/supply.h"
#include "support/property.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::profile {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

// Two counts and a match, which belong together.
void playOne(Store& store, Store::Id id) {
    store.save(id, {{"game", Change{"first", Change::How::Add, 1}},
                    {"game", PlayedMatch{.map = "mp_test"}},
                    {"game", Change{"second", Change::How::Add, 1}}});
}

void playSome(const base::Path& folder, int count) {
    Store store{folder};
    for (const Store::Id id = store.open("Player"); count > 0; --count) playOne(store, id);
}

// How many there were, or -1 if the three figures disagree.
int64_t playedIn(Store& store, std::string_view name = "Player") {
    const Store::Id id = store.open(name);
    Sheet sheet = store.load(id, "game");
    const auto matches = static_cast<int64_t>(store.countMatches(id, "game"));
    return sheet.numbers["first"] == matches && sheet.numbers["second"] == matches ? matches : -1;
}

std::string contentOf(const base::Path& file) {
    return std::string{base::asText(base::readFile(file).bytes())};
}

// Runs `game` in a process of its own, which exits with 1 if it fails an expectation.
pid_t forkGame(const std::function<void()>& game) {
    static_cast<void>(std::fflush(nullptr));
    const pid_t id = fork();
    if (id != 0) return id;
    try {
        game();
    } catch (const std::exception& error) {
        ADD_FAILURE() << error.what();
    }
    static_cast<void>(std::fflush(nullptr));
    _exit(testing::Test::HasFailure() ? 1 : 0);
}

int statusOf(pid_t game) {
    int status = -1;
    waitpid(game, &status, 0);
    return status;
}

struct Storage : testing::Test {
    test::ScratchFolder scratch;
    base::Path home = scratch / "a home? 100% \xC3\xA9#";
    base::Path file = home / "profiles.sqlite";
};

TEST_F(Storage, KeepsProfilesModsAndSeatsApartAcrossARestart) {
    {
        Store store{home};
        Profile{store, "Ann", packTables()}.giveXp(100);
        Profile inMod{store, "ANN", packTables(), "mods/Promod/"};
        inMod.giveXp(7);
        inMod.addMatch({.map = "mp_crash"});
        setIdentity(inMod, {.name = "Annie", .clan = "A'1"});
        Profile{store, "Bob'); --", packTables()}.giveXp(5);
        store.choose(1, "Bob'); --");
    }
    Store store{home};
    EXPECT_EQ(store.condition(), Condition::Sound);
    EXPECT_EQ(store.names(), (Names{"Ann", "Bob'); --"}));
    EXPECT_EQ((Names{store.chosen(0), store.chosen(1), store.chosen(2)}),
              (Names{"Player", "Bob'); --", "Player 3"}));
    const Profile ann{store, "ann", packTables()};
    const Profile inMod{store, "ann", packTables(), "promod"};
    EXPECT_EQ(std::pair(ann.xp(), ann.matchCount()), std::pair(100, size_t{0}));
    EXPECT_EQ(std::pair(inMod.xp(), inMod.matchCount()), std::pair(7, size_t{1}));
    EXPECT_EQ(identityOf(ann).clan, "A'1");
}

TEST_F(Storage, CreatesRenamesAndRemovesProfiles) {
    Store store{home};
    const Store::Id id = store.open("Player");
    playOne(store, id);
    store.create(" Eve ");
    EXPECT_REFUSED(store.create("EVE"), "there is a profile called 'EVE' already");
    EXPECT_REFUSED(store.create(" "), "needs a name");
    EXPECT_REFUSED(store.create("seventeen letters"), "at most 16");
    EXPECT_REFUSED(store.rename("Player", "eve"), "already");
    EXPECT_REFUSED(store.remove("Zed"), "there is no profile called 'Zed'");
    store.rename("player", "Max");
    playOne(store, id);
    EXPECT_EQ(store.chosen(0), "Max");
    EXPECT_EQ(playedIn(store, "Max"), 2);
    store.remove("Max");
    EXPECT_EQ(store.names(), Names{"Eve"});
    EXPECT_EQ(playedIn(store, "Max"), 0);
}

TEST_F(Storage, ReadsWhatIsQueuedExactlyOnceAndPagesTheHistory) {
    Store store{home};
    const Store::Id id = store.open("Player");
    for (int count = 1; count <= 100; ++count) {
        store.save(id, {{"game", PlayedMatch{.xp = count}}, {"game", Change{"first", Change::How::Add, 1}}});
        ASSERT_EQ(store.load(id, "game").numbers["first"], count);
        ASSERT_EQ(store.countMatches(id, "game"), static_cast<size_t>(count));
        const std::vector<PlayedMatch> page = store.matches(id, "game", 2, 3);
        ASSERT_EQ(std::ssize(page), std::clamp(count - 2, 0, 3));
        for (int index = 0; index < std::ssize(page); ++index) ASSERT_EQ(page[index].xp, count - 2 - index);
    }
}

TEST_F(Storage, SavesAndReadsWithoutWaitingForAnotherGamesTransaction) {
    playSome(home, 2);
    Store store{home};
    {
        const Connection other{file, Connection::Access::Write};
        const Transaction stuck{other, Transaction::Kind::Write};
        playOne(store, store.open("Player"));
        store.choose(0, "Newcomer");
        EXPECT_EQ(playedIn(store), 3);
        EXPECT_EQ(store.chosen(0), "Newcomer");
        EXPECT_EQ(other.number("SELECT count(*) FROM matches"), 2);
    }
    EXPECT_TRUE(store.flush());
    EXPECT_EQ(playedIn(store), 3);
}

TEST_F(Storage, CountsAllThatTwoGamesEarnAtOnce) {
    const auto game = [&] {
        for (int run = 0; run < 4; ++run) {
            Store store{home};
            EXPECT_EQ(store.message(), "");
            const Store::Id id = store.open("Player");
            for (int match = 0; match < 10; ++match) {
                playOne(store, id);
                EXPECT_TRUE(store.flush());
            }
        }
    };
    for (const pid_t id : {forkGame(game), forkGame(game)}) EXPECT_EQ(statusOf(id), 0);
    Store store{home};
    EXPECT_EQ(playedIn(store), 80);
}

using SlowStorage = Storage;

// The game starts, saves, backs up and quits over and over, so the blow may fall in any of those.
TEST_F(SlowStorage, LosesNothingThatWasSavedWhenKilledAt200Moments) {
    base::Random random{11};
    int64_t saved = 0;
    for (int blow = 0; blow < 200; ++blow) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const pid_t game = forkGame([&] {
            for (;;) {
                Store store{home};
                for (int match = 0; match < 3; ++match) {
                    playOne(store, store.open("Player"));
                    if (!store.flush() || write(ends[1], "+", 1) != 1) return;
                }
            }
        });
        close(ends[1]);
        char mark = 0;
        for (uint32_t left = random.below(5); left > 0 && read(ends[0], &mark, 1) == 1; --left) ++saved;
        std::this_thread::sleep_for(std::chrono::microseconds{random.below(6000)});
        kill(game, SIGKILL);
        ASSERT_TRUE(WIFSIGNALED(statusOf(game)));
        while (read(ends[0], &mark, 1) == 1) ++saved;
        close(ends[0]);

        Store store{home};
        ASSERT_EQ(store.message(), "") << blow;
        const int64_t found = playedIn(store);
        ASSERT_TRUE(found == saved || found == saved + 1) << blow << ": " << found << " for " << saved;
        saved = found;
        const base::Path backup = home / "profiles.backup-1.sqlite";
        if (exists(backup)) Database{Connection{backup, Connection::Access::Peek}}.verify();
    }
    EXPECT_GT(saved, 300);
}

// No file of the process can be written beyond this many bytes, as if the disk had no more.
void limitFiles(rlim_t bytes) {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST_F(Storage, HoldsChangesWhileTheDiskIsFullAndSavesThemOnceItIsNot) {
    playSome(home, 5);
    EXPECT_EQ(statusOf(forkGame([&] {
                  Store store{home};
                  const Store::Id id = store.open("Player");
                  limitFiles(6000);
                  for (int match = 0; match < 3; ++match) playOne(store, id);
                  const bool flushed = store.flush();
                  const auto during = std::tuple{store.condition(), playedIn(store)};
                  const std::string message = store.message();
                  limitFiles(RLIM_INFINITY);
                  EXPECT_FALSE(flushed);
                  EXPECT_EQ(during, std::tuple(Condition::Failing, 8));
                  EXPECT_TRUE(message.starts_with(file.string() + " cannot be written")) << message;
                  EXPECT_TRUE(store.flush());
                  EXPECT_EQ(store.condition(), Condition::Sound);
              })),
              0);
    Store store{home};
    EXPECT_EQ(playedIn(store), 8);
}

TEST_F(Storage, StaysWholeWhereverTheDiskFillsUp) {
    playSome(home, 5);
    int64_t before = 5;
    for (rlim_t room = 0; room < 90000; room += 7000) {
        EXPECT_EQ(statusOf(forkGame([&] {
                      limitFiles(room);
                      Store store{home};
                      playOne(store, store.open("Player"));
                      EXPECT_EQ(playedIn(store), before + 1);
                  })),
                  0);
        Store store{home};
        const int64_t found = playedIn(store);
        ASSERT_EQ(store.message(), "") << room;
        ASSERT_TRUE(found == before || found == before + 1) << room;
        before = found;
    }
    EXPECT_GT(before, 5);
}

TEST_F(Storage, ShowsWhatAReadOnlyHomeHoldsAndLeavesItAlone) {
    playSome(home, 5);
    const std::string before = contentOf(file);
    const auto readable = fs::perms{0444};
    const auto enterable = fs::perms{0555};
    fs::permissions(file, readable);
    fs::permissions(home, enterable);
    fs::permissions(scratch.path(), enterable, fs::perm_options::add);
    EXPECT_EQ(statusOf(forkGame([&] {
                  constexpr uid_t nobody = 65534;
                  if (geteuid() == 0) {
                      ASSERT_EQ(setuid(nobody), 0);  // root may write anywhere
                  }
                  Store store{home};
                  EXPECT_EQ(store.condition(), Condition::Unwritable);
                  playOne(store, store.open("Player"));
                  EXPECT_EQ(playedIn(store), 6);
                  EXPECT_EQ(Store{home / "unmade"}.condition(), Condition::Unwritable);
              })),
              0);
    fs::permissions(home, fs::perms::owner_all);
    EXPECT_EQ(contentOf(file), before);
}

TEST_F(Storage, SetsADamagedFileAsideAndOffersTheBackupUntilItIsAnswered) {
    using Harm = void (*)(std::string&);
    for (const auto harm : std::initializer_list<Harm>{
             [](std::string& bytes) { bytes.replace(0, 20, 20, 'x'); },
             [](std::string& bytes) { bytes.resize(bytes.size() / 2); },
             [](std::string& bytes) { bytes.replace(bytes.size() - 8192, 4096, 4096, '\0'); },
             [](std::string& bytes) { bytes[bytes.find("best_streak")] = 'r'; },
             [](std::string& bytes) { bytes.clear(); }}) {
        remove_all(home);
        playSome(home, 5);
        std::string bytes = contentOf(file);
        harm(bytes);
        base::writeFile(file, base::asBytes(bytes));
        {
            Store store{home};
            EXPECT_EQ(store.condition(), Condition::Damaged);
            EXPECT_NE(store.message().find("is now called profiles.damaged-1.sqlite"), std::string::npos);
            EXPECT_EQ(contentOf(home / "profiles.damaged-1.sqlite"), bytes);
            EXPECT_EQ(playedIn(store), 0);
        }
        for (int run = 0; run < 4; ++run) playSome(home, 2);
        Store store{home};
        EXPECT_NEAR(static_cast<double>(store.backupOnOffer().value_or(0)),
                    static_cast<double>(std::time(nullptr)), 3600);
        store.restoreBackup();
        EXPECT_EQ(store.condition(), Condition::Sound);
        EXPECT_FALSE(store.backupOnOffer());
        EXPECT_EQ(playedIn(store), 5);
        EXPECT_EQ(playedIn(store, "Player (2)"), 8);
    }
}

TEST_F(Storage, RestoresOverAProfileThatWasOnlyOpened) {
    playSome(home, 5);
    base::writeFile(file, {});
    Store store{home};
    Profile opened{store, "Player", packTables()};
    giveLuck(opened, 1);
    opened.setUnlocks(Unlocks::Everything);
    store.restoreBackup();
    EXPECT_EQ(store.names(), Names{"Player"});
    EXPECT_EQ(playedIn(store), 5);
}

TEST_F(Storage, RollsThreeBackupsAndOffersTheNewestThatIsWhole) {
    for (int run = 0; run < 5; ++run) playSome(home, 1);
    EXPECT_EQ(std::distance(fs::directory_iterator{home}, {}), 4);
    for (const char* name : {"profiles.sqlite", "profiles.backup-1.sqlite"})
        base::writeFile(home / name, base::asBytes("not what it was"));
    Store store{home};
    Profile{store, "Player", packTables()}.setUnlocks(Unlocks::Everything);
    store.restoreBackup();
    EXPECT_EQ(playedIn(store), 4);
    EXPECT_EQ(store.names(), Names{"Player"});
}

TEST_F(Storage, LeavesANewerVersionsFileUntouched) {
    playSome(home, 1);
    std::string bytes = contentOf(file);
    bytes[63] = 2;  // the last byte of SQLite's user_version
    remove_all(home);
    base::writeFile(file, base::asBytes(bytes));
    {
        Store store{home};
        EXPECT_EQ(store.condition(), Condition::Newer);
        EXPECT_TRUE(store.message().starts_with(file.string() + " is from a newer OpenIW3"))
            << store.message();
        playOne(store, store.open("Player"));
        EXPECT_EQ(playedIn(store), 1);
    }
    EXPECT_EQ(contentOf(file), bytes);
    EXPECT_EQ(std::distance(fs::directory_iterator{home}, {}), 1);
}

TEST_F(Storage, OpensTheKeptSamplesOfVersion1) {
    base::writeFile(file, base::readFile(OPENIW3_PROFILE_SAMPLES "/version_1.sqlite").bytes());
    Store store{home};
    EXPECT_EQ(store.message(), "");
    EXPECT_EQ(importProfile(store, OPENIW3_PROFILE_SAMPLES "/profile_version_1.json"), "Sample (2)");
    for (const char* name : {"Sample", "Sample (2)"}) {
        const Profile profile{store, name, packTables()};
        EXPECT_EQ(profile.xp(), 520);
        EXPECT_EQ(profile.standing(*profile.tables().challenge("ch_marksman_m16")).stagesDone, 1);
        EXPECT_EQ(customClass(profile, 0).primary.weapon(), "m16_reflex_mp");
        EXPECT_EQ(identityOf(profile).clan, "OIW");
        EXPECT_EQ(identityOf(profile).emblem.at(1, 0), 15);
        EXPECT_EQ(equippedVariant(profile, "m16"), 5);
        EXPECT_EQ(wornCharacter(profile), 41);
        EXPECT_EQ(dropsWaiting(profile), 1);
        const PlayedMatch match = profile.matches(0, 1).at(0);
        EXPECT_EQ(std::tuple(match.mode, match.outcome, match.score.kills),
                  std::tuple(sim::Mode::Domination, Outcome::Won, 26));
    }
    // Collections hold these numbers.
    EXPECT_EQ(sim::variantsOf("m16"), (std::array<sim::VariantId, 8>{5, 6, 11, 12, 13, 17, 19, 23}));
}

TEST_F(Storage, ExportsAndImportsAnyProfileWhole) {
    Store store;
    test::expectProperty(25, [&] {
        const auto word = [] { return fmt::format("\"\\\xC3\xA9\n{}", test::drawBelow(4)); };
        SavedProfile profile{"Traveller"};
        for (int count = test::drawBelow(8); count > 0; --count) {
            profile.sheets[word()].numbers[word()] = *rc::gen::inRange(-largestNumber, largestNumber);
            profile.sheets[word()].texts[word()] = word();
            profile.matches[word()].push_back({.endedAt = test::drawBelow(INT32_MAX),
                                               .mode = static_cast<sim::Mode>(test::drawBelow(6)),
                                               .hardcore = test::drawBelow(2) == 0,
                                               .outcome = static_cast<Outcome>(test::drawBelow(4)),
                                               .score = {1, 2, 3, test::drawBelow(100)},
                                               .replay = word()});
        }
        exportProfile(store, store.add(profile), scratch / "out.json");
        profile.name = importProfile(store, scratch / "out.json");
        RC_ASSERT(store.read(profile.name) == profile);
    });
}

TEST(ProfileJson, NamesWhatIsWrongWithAFile) {
    const auto read = [](const std::string& parts) {
        return fromJson(
            "\xEF\xBB\xBF{\"format\": \"openiw3-profile\",\r\n\"version\": 1, \"name\": \"A\", \"parts\": " +
                parts + "}",
            "a.json");
    };
    EXPECT_EQ(read(R"({"game": {"numbers": {"stat/2301": 9}}})").sheets["game"].numbers["stat/2301"], 9);
    EXPECT_REFUSED(read("["), "a.json: parse error at line 2");
    EXPECT_REFUSED(read("[]"), R"(a.json: "parts" is not an object)");
    EXPECT_REFUSED(read(R"({"game": {"numbers": {"x": 1.5}}})"), R"("x" is not a whole number)");
    EXPECT_REFUSED(read(R"({"game": {"numbers": {"x": 18446744073709551615}}})"), R"("x" is out of range)");
    EXPECT_REFUSED(read(R"({"game": {"matches": [{"mode": "ctf"}]}})"), R"("mode" is an unknown word)");
    EXPECT_REFUSED(read(std::string(100000, '[')), "nested more than 16 deep");
    EXPECT_REFUSED(fromJson(R"({"version": 1})", "a.json"), "a.json: not an OpenIW3 profile");
    EXPECT_REFUSED(fromJson(R"({"format": "openiw3-profile", "version": 2})", "a.json"),
                   "a profile of version 2");
}

}  // namespace
}  // namespace oiw::profile
