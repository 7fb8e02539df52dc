//===--- Scorer.cpp - From features to a confidence -----------------------===//

#include "ranking/Scorer.h"
#include "llvm/Support/YAMLTraits.h"
#include <cmath>

using namespace llvm;

namespace {

struct CheckWeights {
  double Intercept = 0;
  std::vector<thimble::Scorer::Term> Terms;
};

using WeightsFile = std::map<std::string, CheckWeights>;

} // namespace

LLVM_YAML_IS_SEQUENCE_VECTOR(thimble::Scorer::Term)
LLVM_YAML_IS_STRING_MAP(CheckWeights)

template <> struct llvm::yaml::MappingTraits<thimble::Scorer::Term> {
  static void mapping(IO &File, thimble::Scorer::Term &Term) {
    File.mapRequired("feature", Term.FeatureName);
    File.mapRequired("weight", Term.Weight);
    File.mapOptional("from", Term.From);
    File.mapOptional("to", Term.To);
  }
};

template <> struct llvm::yaml::MappingTraits<CheckWeights> {
  static void mapping(IO &File, CheckWeights &Weights) {
    File.mapOptional("intercept", Weights.Intercept);
    File.mapOptional("terms", Weights.Terms);
  }
};

namespace thimble {

/// The lowest scores of the two upper levels: 50% and 85%.
static constexpr double MediumScore = 0, HighScore = 1.75;

static constexpr FeatureInfo AllFeatures[] = {
#define FEATURE(Name, Spelling, Sign, Description)                             \
  {Spelling, (Sign), Description},
#include "diagnostics/Features.def"
};

const FeatureInfo &getInfo(Feature Kind) { return AllFeatures[size_t(Kind)]; }

static WeightsFile parseWeights() {
  yaml::Input File(
#include "Weights.inc"
  );
  WeightsFile Weights;
  File >> Weights;
  if (File.error())
    report_fatal_error("weights.yaml is not valid");
  return Weights;
}

Scorer::Scorer(StringRef Check) : Terms(size_t(Feature::Count)) {
  static const WeightsFile Weights = parseWeights();
  // The terms of a check replace the default terms of the same feature.
  for (StringRef Section : {Check, StringRef("default")}) {
    auto Found = Weights.find(Section.str());
    if (Found == Weights.end())
      continue;
    Intercept += Found->second.Intercept;
    const auto Overriding = Terms;
    for (const Term &Each : Found->second.Terms) {
      const FeatureInfo *Info =
          find_if(AllFeatures, [&](const FeatureInfo &Known) {
            return Known.Name == Each.FeatureName;
          });
      if (Info == std::end(AllFeatures) || Info->Sign * Each.Weight < 0)
        report_fatal_error("weights.yaml: '" + Twine(Each.FeatureName) +
                           "' is not a feature, or has the wrong sign");
      if (size_t Index = Info - AllFeatures; Overriding[Index].empty())
        Terms[Index].push_back(Each);
    }
  }
}

double Scorer::getContribution(Feature Kind, double Value) const {
  double Sum = 0;
  for (const Term &Each : Terms[size_t(Kind)])
    Sum += Each.Weight *
           std::clamp((Value - Each.From) / (Each.To - Each.From), 0.0, 1.0);
  return Sum;
}

double Scorer::getScore(const FeatureValues &Features) const {
  double Score = Intercept;
  for (auto [Kind, Value] : Features)
    Score += getContribution(Kind, Value);
  // The order of the terms must not decide a tie or a level.
  constexpr double Precision = 1000;
  return std::round(Score * Precision) / Precision;
}

Confidence Scorer::getLevel(double Score) {
  return Score >= HighScore     ? Confidence::High
         : Score >= MediumScore ? Confidence::Medium
                                : Confidence::Low;
}

uint8_t Scorer::getRank(double Score) {
  return std::lround(100 / (1 + std::exp(-Score)));
}

} // namespace thimble
