// One picture alone, filling its page: to learn whether it can be printed, or to draw it smaller.
#import "job.typ": *
#import "pictures.typ": load-picture
#show: themed
#set page(width: 100mm, height: auto, margin: 0pt, fill: none)
#load-picture(job.path, width: 100mm)
