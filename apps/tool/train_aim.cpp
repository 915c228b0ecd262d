#include "learn/aim_training.h"
#include "learn/recording.h"
#include "tracks.h"

namespace oiw::tool {
namespace {

std::string heldOutReport(const learn::TrainedAim& trained) {
    std::string text = fmt::format("Trained on {} sightings. On {} others, held out:\n\n{:34}{:>8}{:>9}\n",
                                   trained.trainedOn, trained.heldOut, "", "player", "network");
    const auto addRow = [&](std::string_view title, float learn::AimFigures::*figure, int decimals) {
        text += fmt::format("{:34}{:8.{}f}{:9.{}f}\n", title, trained.player.*figure, decimals,
                            trained.imitation.*figure, decimals);
    };
    addRow("Reached the target, share", &learn::AimFigures::reached, 2);
    addRow("On target after, median ms", &learn::AimFigures::reachMs, 0);
    addRow("Overshoot, mean share", &learn::AimFigures::overshoot, 3);
    addRow("Tracking error, median degrees", &learn::AimFigures::trackingError, 2);
    return text +
           fmt::format(
               "\nIt predicts {:.0f}% of the hand's next move; repeating the last move predicts {:.0f}%.\n",
               trained.explained * 100, trained.explainedByLastStep * 100);
}

int runTrainAim(const Arguments& arguments) {
    std::vector<learn::Engagement> engagements;
    visitTracks(arguments, "RECORDINGS", learn::recordingsFolder(), Whose::People,
                [&](const learn::Track& track) { learn::findEngagements(track, engagements); });
    const learn::TrainedAim trained = learn::trainAim(std::move(engagements));
    for (const std::string& output : valuesOf(arguments, "-o,--output"))
        writeResult(output, bots::writeAimNetwork(trained.network));
    print(heldOutReport(trained));
    if (!arguments.contains("-o,--output")) print("Give -o FILE to keep the network for --bot-aim.\n");
    return exitDone;
}

}  // namespace

Command trainAimCommand() {
    return {"train-aim",
            "Train a small aiming network on recordings, for --bot-aim",
            {{"RECORDINGS", "Recordings or folders of them; your own by default", Parameter::Kind::List},
             {"-o,--output", "Writes the network there", Parameter::Kind::Optional},
             playerParameter},
            runTrainAim};
}

}  // namespace oiw::tool
