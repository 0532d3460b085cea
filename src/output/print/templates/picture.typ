// One picture alone, to learn whether it can be printed.
#import "theme.typ": *
#import "prose.typ": picture
#show: themed
#picture(job.path, 50mm, 50mm)
